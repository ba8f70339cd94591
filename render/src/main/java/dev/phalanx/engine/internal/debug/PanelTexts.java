package dev.phalanx.engine.internal.debug;

import dev.phalanx.ecs.Entity;
import dev.phalanx.ecs.LoopStatus;
import dev.phalanx.ecs.SystemHandle;
import dev.phalanx.ecs.World;
import dev.phalanx.input.InputSource;
import dev.phalanx.render.RenderStats;
import dev.phalanx.scene.GameObject;
import dev.phalanx.scene.Scene;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Collectors;

/** What the debug panel says of entities, systems and the frame. */
public final class PanelTexts {
    private final Scene scene;
    private final World world;
    private final RenderStats stats;
    private final ValueFormatter formatter;

    public PanelTexts(Scene scene, RenderStats stats) {
        this.scene = scene;
        this.stats = stats;
        world = scene.world();
        formatter = new ValueFormatter(world);
    }

    String title(long entity) {
        if (entity == EntityTree.DEVICES) {
            return "(input devices)";
        }
        return ValueFormatter.idOf(entity) + (world.isAttached(entity) ? " " : " (detached) ") + nameOf(entity);
    }

    List<PanelLine> details(long entity) {
        if (!world.isAlive(entity)) {
            return List.of(PanelLine.plain(
                    entity == Entity.NONE ? "Click a row or a view." : Entity.toString(entity) + " is gone."));
        }
        GameObject object = scene.object(entity);
        List<PanelLine> lines = new ArrayList<>();
        lines.add(new PanelLine(Objects.requireNonNullElse(world.name(entity), ""), Entity.toString(entity)));
        for (Class<?> type : world.componentTypes(entity)) {
            lines.add(new PanelLine(type.getSimpleName(), formatter.fieldsOf(world.find(entity, type))));
        }
        object.behaviours()
                .forEach(each -> lines.add(new PanelLine("behaviour", each.name() + ": " + each.lifecycle())));
        object.attributes()
                .forEach(
                        (key, value) -> lines.add(new PanelLine("attribute", key.name() + ": " + formatter.of(value))));
        lines.add(new PanelLine("tags", world.tags(entity).toString()));
        lines.add(new PanelLine("flags", Arrays.toString(world.flags(entity))));
        lines.add(new PanelLine("state", String.valueOf(world.state(entity))));
        return lines;
    }

    List<PanelLine> systems() {
        List<PanelLine> lines = new ArrayList<>(List.of(new PanelLine("last ms mean ms phase  system", "")));
        for (SystemHandle system : world.schedule().systems()) {
            lines.add(PanelLine.plain(String.format(
                    Locale.ROOT,
                    "%7.3f %7.3f %-6s %s%s",
                    system.timing().last() * 1e3,
                    system.timing().mean() * 1e3,
                    system.phase(),
                    system.name(),
                    system.isEnabled() ? "" : " (disabled)")));
            system.loops().forEach(loop -> lines.add(lineOf(loop)));
        }
        List<LoopStatus> others = world.schedule().loopsOutsideSystems();
        if (!others.isEmpty()) {
            lines.add(PanelLine.plain("outside systems"));
            others.forEach(loop -> lines.add(lineOf(loop)));
        }
        return lines;
    }

    List<PanelLine> frame() {
        return List.of(
                time("frame", world.time().realDelta()),
                time("place", stats.placeTime()),
                time("sort", stats.sortTime()),
                time("pack", stats.packTime()),
                time("draw", stats.drawTime()),
                count("draw calls", stats.drawCalls()),
                count("views", stats.views()),
                count("culled", stats.culled()),
                count("invalid", stats.invalid()),
                count("quads", stats.quads()),
                count("pages", stats.pages()),
                count("entities", world.size()),
                count("steps", world.time().stepCount()));
    }

    private String nameOf(long entity) {
        String name = entity == scene.stage().id() ? "(stage)" : world.name(entity);
        if (name != null) {
            return name;
        }
        InputSource device = world.find(entity, InputSource.class);
        return device != null
                ? device.toString().replace('_', ' ')
                : world.componentTypes(entity).stream()
                        .map(Class::getSimpleName)
                        .collect(Collectors.joining(" "));
    }

    private static PanelLine lineOf(LoopStatus loop) {
        return new PanelLine(
                loop.isCompiled() ? "  compiled" : "  not compiled",
                loop.name() + (loop.reason().isEmpty() ? "" : ": " + loop.reason()));
    }

    private static PanelLine time(String name, float seconds) {
        return figure(name, String.format(Locale.ROOT, "%10.3f ms", seconds * 1e3));
    }

    private static PanelLine count(String name, long value) {
        return figure(name, String.format(Locale.ROOT, "%,10d", value));
    }

    private static PanelLine figure(String name, String value) {
        return new PanelLine(String.format(Locale.ROOT, "%-10s", name), value);
    }
}
