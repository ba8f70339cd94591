package dev.phalanx.render.view;

import dev.phalanx.ecs.CodedBy;
import dev.phalanx.ecs.Shared;
import java.util.Arrays;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The values that a mesh or filter gives to its shader's own uniforms. It is immutable. */
@Shared
@CodedBy(UniformsCodec.class)
public final class Uniforms {
    /** No values. */
    public static final Uniforms NONE = new Uniforms(new String[0], new float[0][]);

    private static final Pattern NAME = Pattern.compile("[A-Za-z_][\\w.\\[\\]]*");

    /** Sorted, so that the order in which they were set does not count. */
    final String[] names;

    final float[][] values;

    private Uniforms(String[] names, float[][] values) {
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
            return new Uniforms(names, changed);
        }
        if (!NAME.matcher(name).matches()) {
            throw new IllegalArgumentException("\"" + name + "\" cannot be the name of a uniform");
        }
        return new Uniforms(inserted(names, ~index, name), inserted(values, ~index, numbers.clone()));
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
                && Arrays.deepEquals(values, uniforms.values);
    }

    @Override
    public int hashCode() {
        return 31 * Arrays.hashCode(names) + Arrays.deepHashCode(values);
    }

    @Override
    public String toString() {
        StringJoiner text = new StringJoiner(", ", "{", "}");
        for (int i = 0; i < names.length; i++) {
            text.add(names[i] + "=" + Arrays.toString(values[i]));
        }
        return text.toString();
    }

    private static <T> T[] inserted(T[] items, int index, T item) {
        T[] longer = Arrays.copyOf(items, items.length + 1);
        System.arraycopy(items, index, longer, index + 1, items.length - index);
        longer[index] = item;
        return longer;
    }
}
