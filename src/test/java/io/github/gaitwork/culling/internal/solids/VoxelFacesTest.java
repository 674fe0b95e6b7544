package io.github.gaitwork.culling.internal.solids;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gaitwork.culling.Aabb;
import java.util.BitSet;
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

    private static List<Face> faces(int sizeX, int sizeY, int sizeZ, Predicate<Vector3i> isOpaque) {
        BitSet bits = new BitSet();
        blocks(sizeX, sizeY, sizeZ, isOpaque).forEach(at -> bits.set(at.x + sizeX * (at.y + sizeY * at.z)));
        return Face.all(VoxelFaces.of(bits, sizeX, sizeY, sizeZ));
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
    void aBoxOfBlocksGivesItsSixFacesWhereverItsRowsFallAmongTheWords() {
        assertThat(faces(64, 2, 3, all -> true)).containsExactlyInAnyOrderElementsOf(Face.ofBox(0, 0, 0, 64, 2, 3));
        assertThat(faces(2, 64, 3, all -> true)).containsExactlyInAnyOrderElementsOf(Face.ofBox(0, 0, 0, 2, 64, 3));
        assertThat(faces(3, 2, 64, all -> true)).containsExactlyInAnyOrderElementsOf(Face.ofBox(0, 0, 0, 3, 2, 64));
        assertThat(faces(13, 7, 9, at -> at.x >= 1 && at.x < 12 && at.y >= 2 && at.y < 6 && at.z >= 3 && at.z < 5))
                .containsExactlyInAnyOrderElementsOf(Face.ofBox(1, 2, 3, 12, 6, 5));
    }

    @Test
    void aRectangleOfFewerThanFourFacesIsLeftOut() {
        assertThat(faces(3, 1, 1, all -> true)).isEmpty();
        assertThat(faces(4, 1, 1, all -> true)).hasSize(4).noneMatch(face -> face.axis() == 0);
        assertThat(faces(5, 5, 5, at -> at.x == 2 && at.y == 2 && at.z > 1)).isEmpty();
    }

    @Test
    void aFloorRunsOnUnderAPillarButNotUnderAWallAtItsEdge() {
        assertThat(faces(5, 2, 5, at -> at.y == 0 || (at.x == 2 && at.z == 2)))
                .containsExactlyInAnyOrderElementsOf(Face.ofBox(0, 0, 0, 5, 1, 5));
        assertThat(faces(6, 2, 6, at -> at.y == 0 || at.x % 5 == 0 || at.z % 5 == 0))
                .filteredOn(face -> face.axis() == 1 && face.box().minY() == 1)
                .containsExactly(new Face(new Aabb(1, 1, 1, 5, 1, 5), 1, 1));
    }

    /** The blocks come in lumps of 2 by 2 by 2, so that no rectangle is too small to keep. */
    @Test
    void rectanglesLieOnOpaqueBlocksAndCoverEveryExposedFace() {
        Random random = new Random(1);
        for (int i = 0; i < 30; i++) {
            Vector3i size = new Vector3i(random.nextInt(1, 8), random.nextInt(1, 5), random.nextInt(1, 5)).mul(2);
            Set<Vector3i> lumps = blocks(7, 4, 4, any -> random.nextInt(3) > 0);
            Set<Vector3i> opaque =
                    blocks(size.x, size.y, size.z, at -> lumps.contains(new Vector3i(at.x / 2, at.y / 2, at.z / 2)));
            Set<BlockFace> covered = new HashSet<>();
            for (Face face : faces(size.x, size.y, size.z, opaque::contains)) {
                List<BlockFace> parts = parts(face);
                assertThat(parts).allMatch(part -> opaque.contains(part.block));
                assertThat(parts).anyMatch(part -> part.isExposed(opaque) && !covered.contains(part));
                covered.addAll(parts);
            }
            for (int side = 0; side < 6; side++) {
                int axis = side % 3;
                int sign = side < 3 ? -1 : 1;
                assertThat(opaque.stream().map(block -> new BlockFace(block, axis, sign)))
                        .noneMatch(face -> face.isExposed(opaque) && !covered.contains(face));
            }
        }
    }
}
