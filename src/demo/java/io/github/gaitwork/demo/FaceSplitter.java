package io.github.gaitwork.demo;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.locationtech.jts.algorithm.Area;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.geom.TopologyException;
import org.locationtech.jts.geom.Triangle;
import org.locationtech.jts.geom.util.GeometryFixer;
import org.locationtech.jts.triangulate.polygon.PolygonTriangulator;
import org.locationtech.jts.triangulate.tri.Tri;

/** Splits a face into triangles that cover just what it covers, so that a doorway or a window in it stays open. */
final class FaceSplitter {
    /** A triangle whose area is under this share of its perimeter squared is a sliver that rounding made. */
    private static final double SLIVER = 1e-5;

    private FaceSplitter() {}

    /**
     * Returns three of the face's corners for each triangle, wound as the face is. It is empty if the face's edges cross,
     * or seem to because it is so twisted, since what a game draws of such a face cannot be known.
     */
    static Optional<int[]> triangles(float[] positions, int[] corners) {
        if (corners.length == 3) {
            return Optional.of(corners);
        }
        Coordinate[] outline = IntStream.range(0, 3)
                .mapToObj(axis -> seenAlong(axis, positions, corners))
                .max(Comparator.comparingDouble(
                        seen -> fanAreas(seen).map(Math::abs).sum()))
                .orElseThrow();
        boolean fanFits = fanAreas(outline).allMatch(area -> area >= 0)
                || fanAreas(outline).allMatch(area -> area <= 0);
        // A bent quad's shape depends on its diagonal, and the usual one runs from its first corner.
        if (fanFits) {
            return Optional.of(fan(corners));
        }
        try {
            return concave(outline, corners);
        } catch (IllegalStateException | TopologyException tangled) {
            return Optional.empty();
        }
    }

    /** The face's outline, closed, in the plane of the other two axes. */
    private static Coordinate[] seenAlong(int axis, float[] positions, int[] corners) {
        return IntStream.rangeClosed(0, corners.length)
                .map(i -> 3 * corners[i % corners.length])
                .mapToObj(at -> new Coordinate(positions[at + (axis + 1) % 3], positions[at + (axis + 2) % 3]))
                .toArray(Coordinate[]::new);
    }

    private static DoubleStream fanAreas(Coordinate[] outline) {
        return IntStream.range(1, outline.length - 2)
                .mapToDouble(i -> Triangle.signedArea(outline[0], outline[i], outline[i + 1]));
    }

    private static int[] fan(int[] corners) {
        return IntStream.range(1, corners.length - 1)
                .flatMap(i -> IntStream.of(corners[0], corners[i], corners[i + 1]))
                .toArray();
    }

    private static Optional<int[]> concave(Coordinate[] outline, int[] corners) {
        Map<Coordinate, Integer> vertexAt = new TreeMap<>(); // A hash would tell -0 from 0.
        for (int i = 0; i < corners.length; i++) {
            vertexAt.put(outline[i], corners[i]);
        }
        boolean clockwise = Area.ofRingSigned(outline) > 0;
        // An outline may run in to a window and back along one edge. The fixer turns that into a proper hole.
        Geometry face = GeometryFixer.fix(new GeometryFactory().createPolygon(outline));
        IntStream.Builder indices = IntStream.builder();
        for (Tri triangle : new PolygonTriangulator(face).getTriangles()) {
            Coordinate a = triangle.getCoordinate(0);
            Coordinate b = triangle.getCoordinate(1);
            Coordinate c = triangle.getCoordinate(2);
            List<Coordinate> wound = Triangle.isCCW(a, b, c) == clockwise ? List.of(c, b, a) : List.of(a, b, c);
            // The fixer adds a point only where two edges cross.
            if (vertexAt.keySet().containsAll(wound)) {
                wound.forEach(corner -> indices.add(vertexAt.get(corner)));
            } else if (triangle.getArea() > SLIVER * triangle.getLength() * triangle.getLength()) {
                return Optional.empty();
            }
        }
        return Optional.of(indices.build().toArray());
    }
}
