package dev.phalanx.render.view;

import dev.phalanx.ecs.Codec;
import dev.phalanx.ecs.CodedBy;
import dev.phalanx.ecs.Shared;
import dev.phalanx.render.asset.Image;
import it.unimi.dsi.fastutil.floats.FloatList;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The values that a mesh or filter gives to its shader's own uniforms. It is immutable. */
@Shared
@CodedBy(Uniforms.TextCodec.class)
public final class Uniforms {
    /** No values. */
    public static final Uniforms NONE = new Uniforms(new TreeMap<>(), new TreeMap<>());

    private static final Pattern NAME = Pattern.compile("[A-Za-z_][\\w.\\[\\]]*");

    /** Sorted, so that the order in which they were set does not count. It is never changed. */
    private final SortedMap<String, List<Float>> values;
    /** The paths of the images, by the names of their samplers. It is never changed. */
    final SortedMap<String, String> textures;

    private Uniforms(SortedMap<String, List<Float>> values, SortedMap<String, String> textures) {
        this.textures = textures;

        this.values = values;
    }

    /** A copy with one more value, or another: all the numbers of a scalar, vector, matrix (by columns) or array. */
    public Uniforms with(String name, float... numbers) {
        if (numbers.length == 0) {
            throw new IllegalArgumentException("the uniform " + name + " is given no number");
        }
        TreeMap<String, List<Float>> more = new TreeMap<>(values);
        more.put(values.containsKey(name) ? name : checked(name), List.copyOf(FloatList.of(numbers)));
        return new Uniforms(more, textures);
    }

    /**
     * A copy with the image at a path for a {@code sampler2D}. The image repeats, has (0, 0) at its top left, and is
     * premultiplied.
     */
    public Uniforms withTexture(String name, String path) {
        TreeMap<String, String> more = new TreeMap<>(textures);
        more.put(checked(name), Image.of(path).path());
        return new Uniforms(values, more);
    }

    /** The path of the image that a sampler has been given, or null. */
    public @Nullable String texture(String name) {
        return textures.get(name);
    }

    /** How many numbers a uniform has been given; 0 if it has not been set. */
    public int count(String name) {
        return values.getOrDefault(name, List.of()).size();
    }

    /** Copies a uniform's {@link #count} numbers to the start of an array, and returns that. */
    public float[] get(String name, float[] out) {
        List<Float> numbers = values.getOrDefault(name, List.of());
        for (int i = 0; i < numbers.size(); i++) {
            out[i] = numbers.get(i);
        }
        return out;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Uniforms uniforms
                && values.equals(uniforms.values)
                && textures.equals(uniforms.textures);
    }

    @Override
    public int hashCode() {
        return 31 * values.hashCode() + textures.hashCode();
    }

    @Override
    public String toString() {
        StringJoiner text = new StringJoiner(", ", "{", "}");
        values.forEach((name, numbers) -> text.add(name + "=" + numbers));
        textures.forEach((name, path) -> text.add(name + "=" + path));
        return text.toString();
    }

    private static String checked(String name) {
        if (!NAME.matcher(name).matches()) {
            throw new IllegalArgumentException("\"" + name + "\" cannot be the name of a uniform");
        }
        return name;
    }

    /**
     * Stores each uniform as its name and its numbers, in hexadecimal: JDKs differ in how they print decimals. A
     * sampler is its name, an equals sign and its path.
     */
    static final class TextCodec implements Codec<Uniforms, String[]> {
        @Override
        public Class<String[]> storedType() {
            return String[].class;
        }

        @Override
        public String[] encode(Uniforms uniforms) {
            List<String> lines = new ArrayList<>();
            uniforms.values.forEach((name, numbers) -> lines.add(
                    name + " " + numbers.stream().map(Float::toHexString).collect(Collectors.joining(" "))));
            uniforms.textures.forEach((name, path) -> lines.add(name + "=" + path));
            return lines.toArray(String[]::new);
        }

        @Override
        public Uniforms decode(String[] lines) {
            Uniforms uniforms = Uniforms.NONE;
            for (String line : lines) {
                int equals = line.indexOf('=');
                if (equals >= 0) {
                    uniforms = uniforms.withTexture(line.substring(0, equals), line.substring(equals + 1));
                    continue;
                }
                String[] words = line.split(" ", -1);
                float[] numbers = new float[words.length - 1];
                for (int i = 0; i < numbers.length; i++) {
                    numbers[i] = Float.parseFloat(words[i + 1]);
                }
                uniforms = uniforms.with(words[0], numbers);
            }
            return uniforms;
        }
    }
}
