package dev.phalanx.engine;

import dev.phalanx.ecs.Entity;
import dev.phalanx.ecs.SystemHandle;
import dev.phalanx.ecs.World;
import dev.phalanx.render.RenderStats;
import dev.phalanx.scene.GameObject;
import dev.phalanx.scene.Scene;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What the debug panel says of entities, systems and the frame. */
final class PanelTexts {
    private static final int LONGEST_VALUE = 1000;

    private final Scene scene;
    private final World world;
    private final RenderStats stats;

    PanelTexts(Scene scene, RenderStats stats) {
        this.scene = scene;
        this.stats = stats;
        world = scene.world();
    }

    /** A game's faulty {@code toString} must not end the game that is being examined. */
    static String spell(@Nullable Object value) {
        try {
            String text = String.valueOf(value);
            return text.length() > LONGEST_VALUE ? text.substring(0, LONGEST_VALUE) + "..." : text;
        } catch (RuntimeException | StackOverflowError e) {
            return "(toString threw " + e.getClass().getSimpleName() + ")";
        }
    }

    String title(long entity) {
        String name = entity == scene.stage().id() ? "(stage)" : world.name(entity);
        String types =
                world.componentTypes(entity).stream().map(Class::getSimpleName).collect(Collectors.joining(" "));
        return (Entity.isLocal(entity) ? "local" : "#" + Entity.slot(entity))
                + (world.isAttached(entity) ? " " : " (detached) ")
                + (name == null ? types : name);
    }

    List<String> details(long entity) {
        if (!world.isAlive(entity)) {
            return List.of(entity == Entity.NONE ? "Click a row or a view." : Entity.toString(entity) + " is gone.");
        }
        GameObject object = scene.object(entity);
        List<String> lines = new ArrayList<>();
        String name = world.name(entity);
        lines.add((name == null ? "" : name + ": ") + Entity.toString(entity));
        for (Class<?> type : world.componentTypes(entity)) {
            String value = spell(world.find(entity, type));
            lines.add(value.startsWith(type.getSimpleName()) ? value : type.getSimpleName() + ": " + value);
        }
        object.behaviours().forEach(each -> lines.add("behaviour " + each.name() + ": " + each.lifecycle()));
        object.attributes().forEach((key, value) -> lines.add("attribute " + key.name() + ": " + spell(value)));
        lines.add("tags: " + world.tags(entity));
        lines.add("flags: " + Arrays.toString(world.flags(entity)));
        lines.add("state: " + world.state(entity));
        return lines;
    }

    List<String> systems() {
        List<String> lines = new ArrayList<>(List.of("last ms mean ms phase  system"));
        for (SystemHandle system : world.schedule().systems()) {
            lines.add(String.format(
                    Locale.ROOT,
                    "%7.3f %7.3f %-6s %s%s",
                    system.timing().last() * 1e3,
                    system.timing().mean() * 1e3,
                    system.phase(),
                    system.name(),
                    system.isEnabled() ? "" : " (disabled)"));
        }
        return lines;
    }

    List<String> frame() {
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

    private static String time(String name, float seconds) {
        return String.format(Locale.ROOT, "%-10s %10.3f ms", name, seconds * 1e3);
    }

    private static String count(String name, long value) {
        return String.format(Locale.ROOT, "%-10s %,10d", name, value);
    }
}
