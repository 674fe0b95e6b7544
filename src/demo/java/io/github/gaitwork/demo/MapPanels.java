package io.github.gaitwork.demo;

import io.github.gaitwork.culling.Cascade;
import io.github.gaitwork.culling.DrawLists;
import io.github.gaitwork.culling.Visibility;
import io.github.gaitwork.demo.Camera.Pose;
import java.awt.Color;
import java.util.BitSet;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** One frame from above: the camera's list, the sun's cascades and, where there are any, the lights and levels. */
final class MapPanels {
    static final int HEIGHT = 576;

    private final Flight flight;
    private final World world;
    private final Frame frame;
    private final Pose pose;
    private final DrawLists lists;

    MapPanels(Flight flight, Frame frame) {
        this.flight = flight;
        this.frame = frame;
        world = flight.world;
        pose = frame.pose();
        lists = frame.lists();
    }

    void draw(Canvas canvas, int top) {
        int columns = world.lights().isEmpty() ? 2 : 3;
        drawOverview(new Panel(canvas, 0, columns, top, HEIGHT));
        drawCascades(new Panel(canvas, 1, columns, top, HEIGHT));
        if (columns == 3) {
            drawLights(new Panel(canvas, 2, columns, top, HEIGHT));
        }
    }

    private void drawOverview(Panel panel) {
        Extent extent = flight.camera.extent;
        TopView map =
                new TopView(panel, pose, extent.centre().x(), extent.centre().z(), extent.size() * 1.08);
        panel.canvas.clipped(panel.area, () -> {
            map.objects(
                    world, id -> frame.isHidden(id) ? Palette.HIDDEN : onScreen(id) ? Palette.CAMERA : Palette.CULLED);
            map.route(flight.poses);
            map.frustum(0, flight.camera.far, Canvas.INK);
            map.dot(pose.eye(), 4, Canvas.INK);
        });
        panel.title(Report.format("From above: %s and the camera's route, at frame %d", world.name(), frame.number()));
        panel.key("camera", frame.drawn().length, Palette.CAMERA);
        if (flight.hasOccluders()) {
            panel.key("hidden", frame.hiddenCount(), Palette.HIDDEN);
        }
        panel.key("out of view or range", world.objects().size() - frame.inFrustum().length, Palette.CULLED);
    }

    private void drawCascades(Panel panel) {
        List<Cascade> cascades = lists.cascades();
        double reach = cascades.get(cascades.size() - 1).far();
        TopView map = TopView.closeUp(panel, pose, reach * 0.55, reach * 2);
        panel.canvas.clipped(panel.area, () -> {
            map.objects(world, this::visibilityColor);
            for (int i = cascades.size() - 1; i >= 0; i--) {
                map.frustum(cascades.get(i).near(), cascades.get(i).far(), Palette.CASCADES.get(i));
            }
            map.dot(pose.eye(), 4, Canvas.INK);
            map.sunArrow();
        });
        panel.title("Sun shadows: the cascades draw "
                + IntStream.range(0, cascades.size())
                        .mapToObj(i -> Report.format("%,d", lists.cascade(i).size()))
                        .collect(Collectors.joining(" + "))
                + " casters");
        panel.key("shadow only", lists.shadowOnly().size(), Palette.SHADOW_ONLY);
        panel.key("dropped, since no shadow shows", frame.droppedCount(), Palette.DROPPED);
    }

    private void drawLights(Panel panel) {
        BitSet casters = frame.maps().lightCasters();
        TopView map = TopView.closeUp(panel, pose, 55, 200);
        int[] lit = IntStream.range(0, pose.lights().size())
                .filter(lists::lightNeeded)
                .toArray();
        panel.canvas.clipped(panel.area, () -> {
            IntStream.of(lit).mapToObj(pose.lights()::get).forEach(map::glow);
            map.objects(
                    world,
                    id -> onScreen(id)
                            ? Palette.LEVELS.get(lists.lod(id))
                            : casters.get(id) ? Palette.SHADOW_ONLY : Palette.CULLED);
            map.frustum(0, flight.camera.far, Canvas.INK);
            world.lights().forEach(light -> map.dot(light.position(), 2.5, Canvas.FAINT_INK));
            IntStream.of(lit).forEach(light -> map.dot(pose.lights().get(light).position(), 3.5, Palette.LIGHT));
            map.dot(pose.eye(), 4, Canvas.INK);
        });
        panel.title("Street lights near the eye, and what is drawn in the colours of its levels");
        panel.key("lights in view", lit.length, Palette.LIGHT);
        panel.key(
                "their unseen casters",
                casters.stream().filter(id -> !onScreen(id)).count(),
                Palette.SHADOW_ONLY);
        panel.note(Report.format(
                "%d of %d maps to draw",
                frame.maps().neededFaces().size(), frame.allMaps().neededFaces().size()));
    }

    private boolean onScreen(int id) {
        return lists.visibility(id) == Visibility.CAMERA;
    }

    private Color visibilityColor(int id) {
        return switch (lists.visibility(id)) {
            case CAMERA -> Palette.CAMERA;
            case SHADOW_ONLY -> Palette.SHADOW_ONLY;
            case CULLED -> frame.isDropped(id) ? Palette.DROPPED : Palette.CULLED;
        };
    }
}
