package dev.phalanx.scene.internal.script;

import dev.phalanx.ecs.FloatField;
import dev.phalanx.ecs.Mapper;
import dev.phalanx.ecs.World;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Keeps the handles that a scene's tweens have asked for, since finding one takes longer than a short tween runs. */
public final class TweenFields {
    private final World world;
    private final Map<Class<?>, Map<Object, List<FloatField>>> byType = new HashMap<>();

    /**
     * Some fields of a component.
     *
     * @param key is equal for all choices of the same fields of this type
     */
    public record Choice<T>(Class<T> type, Object key, Function<Mapper<T>, List<FloatField>> handles) {
        public static <T> Choice<T> ofPaths(Class<T> type, String... paths) {
            List<String> all = List.of(paths);
            return new Choice<>(
                    type, all, mapper -> all.stream().map(mapper::floatField).toList());
        }

        /** Only a method reference is accepted, so its class tells its field. */
        public static <T> Choice<T> of(Class<T> type, FloatField.Getter<T> accessor) {
            return new Choice<>(type, accessor.getClass(), mapper -> List.of(mapper.floatField(accessor)));
        }
    }

    public TweenFields(World world) {
        this.world = world;
    }

    public <T> List<FloatField> of(Choice<T> choice) {
        Map<Object, List<FloatField>> known = byType.computeIfAbsent(choice.type(), type -> new HashMap<>());
        List<FloatField> fields = known.get(choice.key());
        if (fields == null) {
            fields = choice.handles().apply(world.mapper(choice.type()));
            known.put(choice.key(), fields);
        }
        return fields;
    }
}
