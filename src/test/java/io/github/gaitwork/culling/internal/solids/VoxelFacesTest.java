package io.github.gaitwork.culling.internal.solids;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gaitwork.culling.Aabb;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Predicate;
import org.joml.Vector3i;
import org.junit.jupiter.api.Test;

class VoxelFacesTest {
    private record BlockFace(Vector3i block, int axis, int sign) {
        boolean isExposed(Set<Vector3i> opaque) {
            return !opaque.contains(new Vector3i().setComponent(axis, sign).add(block));
        }
    }

    private static Set<Vector3i> blocks(int sizeX, int sizeY, int sizeZ, Predicate<Vector3i> isOpaque) {
        Set<Vector3i> blocks = new HashSet<>();
        for (int i = 0; i < sizeX * sizeY * sizeZ; i++) {
            Vector3i block = new Vector3i(i % sizeX, i / sizeX % sizeY, i / sizeX / sizeY);
            if (isOpaque.test(block)) {
                blocks.add(block);
            }
        }
        return blocks;
    }

    /** In open air. */
    private static List<Face> faces(int sizeX, int sizeY, int sizeZ, Predicate<Vector3i> isOpaque) {
        return faces(new Vector3i(sizeX, sizeY, sizeZ), blocks(sizeX, sizeY, sizeZ, isOpaque));
    }

    private static List<Face> faces(Vector3i size, Set<Vector3i> opaque) {
        return Face.all(VoxelFaces.of((x, y, z) -> opaque.contains(new Vector3i(x, y, z)), size.x, size.y, size.z));
    }

    /** The faces of single blocks that a rectangle is made of. */
    private static List<BlockFace> parts(Face face) {
        Aabb box = face.box();
        Vector3i first = new Vector3i((int) box.minX(), (int) box.minY(), (int) box.minZ());
        Vector3i size = new Vector3i((int) box.maxX(), (int) box.maxY(), (int) box.maxZ()).sub(first);
        size.setComponent(face.axis(), 1);
        first.sub(new Vector3i().setComponent(face.axis(), face.sign() > 0 ? 1 : 0));
        return blocks(size.x, size.y, size.z, all -> true).stream()
                .map(offset -> new BlockFace(offset.add(first), face.axis(), face.sign()))
                .toList();
    }

    @Test
    void aBoxOfBlocksGivesItsSixFacesAtAnySize() {
        assertThat(faces(64, 2, 3, all -> true)).containsExactlyInAnyOrderElementsOf(Face.ofBox(0, 0, 0, 64, 2, 3));
        assertThat(faces(2, 64, 3, all -> true)).containsExactlyInAnyOrderElementsOf(Face.ofBox(0, 0, 0, 2, 64, 3));
        assertThat(faces(3, 2, 64, all -> true)).containsExactlyInAnyOrderElementsOf(Face.ofBox(0, 0, 0, 3, 2, 64));
        assertThat(faces(13, 7, 9, at -> at.x >= 1 && at.x < 12 && at.y >= 2 && at.y < 6 && at.z >= 3 && at.z < 5))
                .containsExactlyInAnyOrderElementsOf(Face.ofBox(1, 2, 3, 12, 6, 5));
    }

    @Test
    void aLoneBlockKeepsItsFaces() {
        assertThat(faces(1, 1, 1, all -> true)).containsExactlyInAnyOrderElementsOf(Face.ofBox(0, 0, 0, 1, 1, 1));
    }

    @Test
    void rectanglesCoverTheFacesThatAreDrawnAndNoOthers() {
        Random random = new Random(1);
        for (int i = 0; i < 40; i++) {
            Vector3i size = new Vector3i(random.nextInt(1, 12), random.nextInt(1, 8), random.nextInt(1, 8));
            float density = random.nextFloat();
            Set<Vector3i> opaque = new HashSet<>();
            blocks(size.x + 2, size.y + 2, size.z + 2, any -> random.nextFloat() < density)
                    .forEach(block -> opaque.add(new Vector3i(block).sub(1, 1, 1)));
            List<BlockFace> drawn = new ArrayList<>();
            for (Vector3i block : blocks(size.x, size.y, size.z, opaque::contains)) {
                for (int side = 0; side < 6; side++) {
                    drawn.add(new BlockFace(block, side % 3, side < 3 ? -1 : 1));
                }
            }
            drawn.removeIf(face -> !face.isExposed(opaque));
            assertThat(faces(size, opaque).stream().flatMap(face -> parts(face).stream()))
                    .containsExactlyInAnyOrderElementsOf(drawn);
        }
    }
}
