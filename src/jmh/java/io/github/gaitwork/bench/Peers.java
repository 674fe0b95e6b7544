package io.github.gaitwork.bench;

import com.badlogic.gdx.math.Frustum;
import com.jme3.bounding.BoundingBox;
import com.jme3.math.Vector3f;
import com.jme3.renderer.Camera;
import io.github.gaitwork.culling.Aabb;
import io.github.gaitwork.culling.Containment;
import io.github.gaitwork.culling.CullingScene;
import io.github.gaitwork.culling.DrawLists;
import io.github.gaitwork.culling.Visibility;
import java.util.Arrays;
import org.joml.FrustumIntersection;

/**
 * The loop that a careful user of each library writes: the camera first, then the cascades until one keeps the object,
 * into two id lists. The three are written out so that none pays for a call through an interface.
 */
final class Peers {
    private final World world;
    private final boolean[] casts;
    private final float[] minMax;
    private final float[] centerHalf;
    private final BoundingBox[] jmeBoxes;
    private final int[] camera;
    private final int[] shadowOnly;
    private int cameraCount;
    private int shadowCount;

    Peers(World world) {
        this.world = world;
        casts = world.casts;
        minMax = world.pack(world.ids());
        centerHalf = new float[minMax.length];
        jmeBoxes = new BoundingBox[casts.length];
        float[] c = centerHalf;
        for (int b = 0; b < c.length; b += 6) {
            for (int i = b; i < b + 3; i++) {
                c[i] = (minMax[i] + minMax[i + 3]) / 2;
                c[i + 3] = (minMax[i + 3] - minMax[i]) / 2;
            }
            jmeBoxes[b / 6] = new BoundingBox(new Vector3f(c[b], c[b + 1], c[b + 2]), c[b + 3], c[b + 4], c[b + 5]);
        }
        camera = new int[casts.length];
        shadowOnly = new int[casts.length];
    }

    int joml(FrustumIntersection[] frusta) {
        float[] b = minMax;
        int seen = 0;
        int shading = 0;
        for (int id = 0, i = 0; id < casts.length; id++, i += 6) {
            float minX = b[i];
            float minY = b[i + 1];
            float minZ = b[i + 2];
            float maxX = b[i + 3];
            float maxY = b[i + 4];
            float maxZ = b[i + 5];
            if (frusta[0].testAab(minX, minY, minZ, maxX, maxY, maxZ)) {
                camera[seen++] = id;
            } else if (casts[id]) {
                for (int f = 1; f < frusta.length; f++) {
                    if (frusta[f].testAab(minX, minY, minZ, maxX, maxY, maxZ)) {
                        shadowOnly[shading++] = id;
                        break;
                    }
                }
            }
        }
        return finish(seen, shading);
    }

    int libgdx(Frustum[] frusta) {
        float[] b = centerHalf;
        int seen = 0;
        int shading = 0;
        for (int id = 0, i = 0; id < casts.length; id++, i += 6) {
            if (frusta[0].boundsInFrustum(b[i], b[i + 1], b[i + 2], b[i + 3], b[i + 4], b[i + 5])) {
                camera[seen++] = id;
            } else if (casts[id]) {
                for (int f = 1; f < frusta.length; f++) {
                    if (frusta[f].boundsInFrustum(b[i], b[i + 1], b[i + 2], b[i + 3], b[i + 4], b[i + 5])) {
                        shadowOnly[shading++] = id;
                        break;
                    }
                }
            }
        }
        return finish(seen, shading);
    }

    int jme(Camera[] cameras) {
        int seen = 0;
        int shading = 0;
        for (int id = 0; id < casts.length; id++) {
            if (contains(cameras[0], jmeBoxes[id])) {
                camera[seen++] = id;
            } else if (casts[id]) {
                for (int f = 1; f < cameras.length; f++) {
                    if (contains(cameras[f], jmeBoxes[id])) {
                        shadowOnly[shading++] = id;
                        break;
                    }
                }
            }
        }
        return finish(seen, shading);
    }

    /** Throws unless every library keeps the objects that the scene does, those on a boundary aside. */
    void checkAgainst(CullingScene scene) {
        DrawLists lists = new DrawLists();
        for (int frame = 0; frame < World.POSES; frame += World.POSES / 4) {
            Pose pose = world.pose(frame);
            scene.cull(pose.view, lists);
            joml(pose.joml);
            compare("JOML", pose, lists);
            libgdx(pose.libgdx);
            compare("libGDX", pose, lists);
            jme(pose.jme);
            compare("jMonkeyEngine", pose, lists);
        }
    }

    private void compare(String peer, Pose pose, DrawLists lists) {
        Visibility[] theirs = new Visibility[casts.length];
        Arrays.fill(theirs, Visibility.CULLED);
        Arrays.stream(camera, 0, cameraCount).forEach(id -> theirs[id] = Visibility.CAMERA);
        Arrays.stream(shadowOnly, 0, shadowCount).forEach(id -> theirs[id] = Visibility.SHADOW_ONLY);
        for (int id = 0; id < casts.length; id++) {
            if (theirs[id] != lists.visibility(id) && !onBoundary(pose, world.boxes.get(id))) {
                throw new IllegalStateException(peer + " has " + theirs[id] + " for " + world.boxes.get(id));
            }
        }
    }

    /** A float matrix moves the far plane by up to far / near roundings of the eye's position; jME uses no matrix. */
    private boolean onBoundary(Pose pose, Aabb b) {
        float m = 1 + world.reach / 1000;
        Aabb grown = new Aabb(b.minX() - m, b.minY() - m, b.minZ() - m, b.maxX() + m, b.maxY() + m, b.maxZ() + m);
        return Arrays.stream(pose.frusta).anyMatch(f -> f.containment(grown) == Containment.PARTIAL);
    }

    private int finish(int seen, int shading) {
        cameraCount = seen;
        shadowCount = shading;
        return seen + shading;
    }

    /** The plane state remembers the planes that the last box was inside, and would skip them for this one. */
    private static boolean contains(Camera camera, BoundingBox box) {
        camera.setPlaneState(0);
        return camera.contains(box) != Camera.FrustumIntersect.Outside;
    }
}
