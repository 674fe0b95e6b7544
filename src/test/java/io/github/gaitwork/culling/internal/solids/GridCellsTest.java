package io.github.gaitwork.culling.internal.solids;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Predicate;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

/**
 * Compares the cells that triangles enter and wind about with plain geometry. The corners lie on half cells, so that
 * triangles often just touch a cell or pass exactly through its centre.
 */
class GridCellsTest {
    private static final int REACH = 5;

    private final Random random = new Random(1);

    private Vector3d point(int start) {
        return new Vector3d(random.nextInt(2 * REACH + 1), random.nextInt(2 * REACH + 1), random.nextInt(2 * REACH + 1))
                .div(2)
                .add(start, start, start);
    }

    private static double[] triangle(Vector3d a, Vector3d b, Vector3d c) {
        return new double[] {a.x, a.y, a.z, b.x, b.y, b.z, c.x, c.y, c.z};
    }

    private static long[] rows(int start, Predicate<Vector3d> holdsAtCentre) {
        long[] rows = new long[Grid.ROWS];
        for (int z = start; z < start + REACH; z++) {
            for (int y = start; y < start + REACH; y++) {
                for (int x = start; x < start + REACH; x++) {
                    rows[y + 32 * z] |= holdsAtCentre.test(new Vector3d(x + 0.5, y + 0.5, z + 0.5)) ? 1L << x : 0;
                }
            }
        }
        return rows;
    }

    /** Clips the polygon to a cell that is a hair smaller. */
    private static boolean enters(List<Vector3d> polygon, Vector3d centre) {
        List<Vector3d> left = polygon;
        for (int side = 0; side < 6; side++) {
            Vector3d outwards = new Vector3d().setComponent(side % 3, side < 3 ? -1 : 1);
            double limit = outwards.dot(centre) + 0.5 - 1e-7;
            List<Vector3d> kept = new ArrayList<>();
            for (int i = 0; i < left.size(); i++) {
                Vector3d from = left.get(i);
                Vector3d to = left.get((i + 1) % left.size());
                if (outwards.dot(from) < limit) {
                    kept.add(from);
                }
                if ((outwards.dot(from) < limit) != (outwards.dot(to) < limit)) {
                    double share = (limit - outwards.dot(from)) / (outwards.dot(to) - outwards.dot(from));
                    kept.add(from.lerp(to, share, new Vector3d()));
                }
            }
            left = kept;
        }
        return !left.isEmpty();
    }

    @Test
    void aTriangleEntersTheCellsThatClippingLeavesSomeOfItIn() {
        for (int i = 0; i < 600; i++) {
            int start = i % 2 * (32 - REACH);
            SurfaceCells surface = new SurfaceCells();
            List<List<Vector3d>> triangles = new ArrayList<>();
            for (int count = 0; count < 2; count++) {
                List<Vector3d> corners = List.of(point(start), point(start), point(start));
                if (i % 3 == 0) {
                    // These lie flat in one layer of cells, or between two.
                    int axis = random.nextInt(3);
                    corners.forEach(
                            corner -> corner.setComponent(axis, corners.get(0).get(axis)));
                }
                surface.add(triangle(corners.get(0), corners.get(1), corners.get(2)));
                triangles.add(corners);
            }
            assertThat(surface.rows())
                    .as("%s", triangles)
                    .isEqualTo(rows(start, centre -> triangles.stream().anyMatch(each -> enters(each, centre))));
        }
    }

    /** Positive if the point is in front of the triangle. */
    private static double height(Vector3d[] face, Vector3d point) {
        return new Vector3d(face[1])
                .sub(face[0])
                .cross(new Vector3d(face[2]).sub(face[0]))
                .dot(new Vector3d(point).sub(face[0]));
    }

    @Test
    void aTetrahedronWindsAboutTheCentresWithinItUnlessItIsInsideOut() {
        for (int i = 0; i < 600; i++) {
            int start = i % 2 * (32 - REACH);
            Vector3d a = point(start);
            Vector3d b = point(start);
            Vector3d c = point(start);
            Vector3d d = point(start);
            List<Vector3d[]> faces = List.of(new Vector3d[][] {{a, b, c}, {b, a, d}, {c, b, d}, {a, c, d}});
            WindingNumbers windings = new WindingNumbers();
            faces.forEach(face -> windings.add(triangle(face[0], face[1], face[2])));
            long[] found = windings.positiveRows();
            long[] within = rows(start, centre -> faces.stream().allMatch(face -> height(face, centre) < 0));
            // A centre on the surface may go either way, since the surface enters its cell.
            long[] withinOrOn = rows(start, centre -> faces.stream().allMatch(face -> height(face, centre) <= 0));
            for (int row = 0; row < Grid.ROWS; row++) {
                found[row] &= within[row] | ~withinOrOn[row];
            }
            assertThat(found).as("%s %s %s %s", a, b, c, d).isEqualTo(within);
        }
    }
}
