package dev.phalanx.engine.internal.debug;

import dev.phalanx.ecs.Entity;
import dev.phalanx.ecs.World;
import dev.phalanx.render.view.BitmapText;
import dev.phalanx.render.view.CustomView;
import dev.phalanx.render.view.Mesh;
import dev.phalanx.render.view.Shader;
import dev.phalanx.render.view.Shape;
import dev.phalanx.render.view.Sprite;
import dev.phalanx.render.view.View;
import java.lang.reflect.RecordComponent;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.StringJoiner;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Writes values for the debug panel: briefly, with colours in hexadecimal and entities by slot. */
final class ValueFormatter {
    private static final int LONGEST = 1000;
    private static final Set<String> VIEW_COLORS = Set.of("fill", "stroke", "tint", "flash", "color");
    private static final Pattern COLOR_NAME = Pattern.compile("(?i).*(colou?r|tint|rgba)");
    /** A record's field whose value is a whole number. */
    private static final Pattern FIELD = Pattern.compile("\\b(\\w+)=(-?\\d{1,18})(\\.0)?(?=[,\\]])");

    private static final Pattern LONG_ID = Pattern.compile("entity (\\d{1,18}) \\(slot \\d+, generation \\d+\\)");
    /** Of a view, only the first field is shown and those that differ from these. */
    private static final List<View<?>> PLAIN_VIEWS = List.of(
            Sprite.of("?"),
            Shape.rect(0, 0),
            BitmapText.of(""),
            Mesh.of("?", Shader.of("?")),
            CustomView.of(0, 0, matrix -> {}));

    private final World world;

    ValueFormatter(World world) {
        this.world = world;
    }

    static String idOf(long entity) {
        return Entity.isLocal(entity) ? "local" : "#" + Entity.slot(entity);
    }

    /** A game's faulty {@code toString} must not end the game that is being examined. */
    String of(@Nullable Object value) {
        try {
            String text = value instanceof View<?> view ? ofView(view) : String.valueOf(value);
            String cut = text.length() > LONGEST ? text.substring(0, LONGEST) + "..." : text;
            return value instanceof Record && !(value instanceof View) ? shortened(cut) : cut;
        } catch (RuntimeException | ReflectiveOperationException | StackOverflowError e) {
            return "(toString threw " + e.getClass().getSimpleName() + ")";
        }
    }

    /** The same without the type's name and brackets, where a record has those. */
    String fieldsOf(@Nullable Object value) {
        String text = of(value);
        String start = value == null ? "[" : value.getClass().getSimpleName() + "[";
        return text.startsWith(start) && text.endsWith("]") ? text.substring(start.length(), text.length() - 1) : text;
    }

    private String shortened(String ofRecord) {
        String text = LONG_ID.matcher(ofRecord).replaceAll(id -> idOf(Long.parseLong(id.group(1))));
        return FIELD.matcher(text).replaceAll(this::ofField);
    }

    private String ofField(MatchResult field) {
        long number = Long.parseLong(field.group(2));
        String value = field.group(2);
        if (field.group(3) == null
                && number == (int) number
                && COLOR_NAME.matcher(field.group(1)).matches()) {
            value = hex((int) number);
        } else if (field.group(3) == null && world.isAlive(number)) {
            value = idOf(number);
        }
        return field.group(1) + "=" + value;
    }

    private static String ofView(View<?> view) throws ReflectiveOperationException {
        View<?> plain = PLAIN_VIEWS.stream()
                .filter(view.getClass()::isInstance)
                .findFirst()
                .orElseThrow();
        StringJoiner text = new StringJoiner(", ", view.getClass().getSimpleName() + "[", "]");
        RecordComponent[] fields = view.getClass().getRecordComponents();
        for (int i = 0; i < fields.length; i++) {
            Object value = fields[i].getAccessor().invoke(view);
            if (i == 0 || !Objects.equals(value, fields[i].getAccessor().invoke(plain))) {
                text.add(fields[i].getName() + "=" + ofViewField(fields[i].getName(), value));
            }
        }
        return text.toString();
    }

    private static String ofViewField(String name, Object value) {
        if (value instanceof Integer rgba && VIEW_COLORS.contains(name)) {
            return hex(rgba);
        }
        return value instanceof Float ? value.toString().replaceFirst("\\.0$", "") : value.toString();
    }

    private static String hex(int rgba) {
        return String.format(Locale.ROOT, "0x%08X", rgba);
    }
}
