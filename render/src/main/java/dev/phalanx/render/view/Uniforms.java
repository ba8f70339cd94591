package dev.phalanx.render.view;

import dev.phalanx.ecs.CodedBy;
import dev.phalanx.ecs.Shared;
import dev.phalanx.render.asset.Image;
import java.util.Arrays;
import java.util.SortedMap;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The values that a mesh or filter gives to its shader's own uniforms. It is immutable. */
@Shared
@CodedBy(UniformsCodec.class)
public final class Uniforms {
    /** No values. */
    public static final Uniforms NONE = new Uniforms(new String[0], new float[0][], new TreeMap<>());

    private static final Pattern NAME = Pattern.compile("[A-Za-z_][\\w.\\[\\]]*");

    /** Sorted, so that the order in which they were set does not count. */
    final String[] names;

    final float[][] values;

    /** The paths of the images, by the names of their samplers. It is never changed. */
    final SortedMap<String, String> textures;

    private Uniforms(String[] names, float[][] values, SortedMap<String, String> textures) {
        this.textures = textures;
        this.names = names;
        this.values = values;
    }

    /** A copy with one more value, or another: all the numbers of a scalar, vector, matrix (by columns) or array. */
    public Uniforms with(String name, float... numbers) {
        if (numbers.length == 0) {
            throw new IllegalArgumentException("the uniform " + name + " is given no number");
        }
        int index = Arrays.binarySearch(names, name);
        if (index >= 0) {
            float[][] changed = values.clone();
            changed[index] = numbers.clone();
            return new Uniforms(names, changed, textures);
        }
        return new Uniforms(
                inserted(names, ~index, checked(name)), inserted(values, ~index, numbers.clone()), textures);
    }

    /**
     * A copy with the image at a path for a {@code sampler2D}. The image repeats, has (0, 0) at its top left, and is
     * premultiplied.
     */
    public Uniforms withTexture(String name, String path) {
        TreeMap<String, String> more = new TreeMap<>(textures);
        more.put(checked(name), Image.of(path).path());
        return new Uniforms(names, values, more);
    }

    /** The path of the image that a sampler has been given, or null. */
    public @Nullable String texture(String name) {
        return textures.get(name);
    }

    /** How many numbers a uniform has been given; 0 if it has not been set. */
    public int count(String name) {
        int index = Arrays.binarySearch(names, name);
        return index < 0 ? 0 : values[index].length;
    }

    /** Copies a uniform's {@link #count} numbers to the start of an array, and returns that. */
    public float[] get(String name, float[] out) {
        int index = Arrays.binarySearch(names, name);
        if (index >= 0) {
            System.arraycopy(values[index], 0, out, 0, values[index].length);
        }
        return out;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Uniforms uniforms
                && Arrays.equals(names, uniforms.names)
                && Arrays.deepEquals(values, uniforms.values)
                && textures.equals(uniforms.textures);
    }

    @Override
    public int hashCode() {
        return 31 * Arrays.hashCode(names) + Arrays.deepHashCode(values) + textures.hashCode();
    }

    @Override
    public String toString() {
        StringJoiner text = new StringJoiner(", ", "{", "}");
        for (int i = 0; i < names.length; i++) {
            text.add(names[i] + "=" + Arrays.toString(values[i]));
        }
        textures.forEach((name, path) -> text.add(name + "=" + path));
        return text.toString();
    }

    private static String checked(String name) {
        if (!NAME.matcher(name).matches()) {
            throw new IllegalArgumentException("\"" + name + "\" cannot be the name of a uniform");
        }
        return name;
    }

    private static <T> T[] inserted(T[] items, int index, T item) {
        T[] longer = Arrays.copyOf(items, items.length + 1);
        System.arraycopy(items, index, longer, index + 1, items.length - index);
        longer[index] = item;
        return longer;
    }
}
