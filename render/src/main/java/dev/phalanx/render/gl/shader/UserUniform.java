package dev.phalanx.render.gl.shader;

import dev.phalanx.render.view.Uniforms;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.lwjgl.opengl.GL33C;

/** A uniform that a game's shader declares. Views share programs, so it is set for every draw, given or not. */
final class UserUniform {
    /** The types that numbers can be given to, with one to four columns; a matrix has as many rows. */
    private static final int[][] TYPES = {
        {GL33C.GL_FLOAT, GL33C.GL_FLOAT_VEC2, GL33C.GL_FLOAT_VEC3, GL33C.GL_FLOAT_VEC4},
        {GL33C.GL_BOOL, GL33C.GL_BOOL_VEC2, GL33C.GL_BOOL_VEC3, GL33C.GL_BOOL_VEC4},
        {GL33C.GL_INT, GL33C.GL_INT_VEC2, GL33C.GL_INT_VEC3, GL33C.GL_INT_VEC4},
        {GL33C.GL_NONE, GL33C.GL_FLOAT_MAT2, GL33C.GL_FLOAT_MAT3, GL33C.GL_FLOAT_MAT4}
    };

    private static final int INTS = 2;
    private static final int MATRICES = 3;

    final String name;

    private final int location;
    private final int family;
    private final int columns;
    private final boolean isArray;
    private final float[] declared;
    private final int[] ints;
    private float[] given;
    private final float[] floats;

    private UserUniform(int program, String fullName, int family, int columns, int length) {
        this.family = family;
        this.columns = columns;
        isArray = fullName.endsWith("[0]");
        name = isArray ? fullName.substring(0, fullName.length() - 3) : fullName;
        location = GL33C.glGetUniformLocation(program, fullName);
        float[] element = new float[elementSize()];
        declared = new float[length * element.length];
        for (int i = 0; i < length; i++) {
            int at = isArray ? GL33C.glGetUniformLocation(program, name + "[" + i + "]") : location;
            GL33C.glGetUniformfv(program, at, element);
            System.arraycopy(element, 0, declared, i * element.length, element.length);
        }
        floats = declared.clone();
        given = declared.clone();
        ints = new int[family == INTS ? declared.length : 0];
    }

    /** A program's active uniform, or null if numbers cannot be given to it. */
    static @Nullable UserUniform of(int program, ActiveUniform uniform) {
        for (int i = 0; i < 4 * TYPES.length; i++) {
            if (TYPES[i / 4][i % 4] == uniform.type()) {
                return new UserUniform(program, uniform.name(), i / 4, i % 4 + 1, uniform.length());
            }
        }
        return null;
    }

    /** How many numbers it takes; an array, that many for each element. */
    int elementSize() {
        return family == MATRICES ? columns * columns : columns;
    }

    /** Sets it to the given value or, if there is none or it does not fit, to the declared. True if it fitted. */
    boolean set(Uniforms values) {
        int count = values.count(name);
        // A driver may cut an array off after the last element that is used.
        boolean fits = count == 0 || (isArray ? count % elementSize() == 0 : count == elementSize());
        System.arraycopy(declared, 0, floats, 0, floats.length);
        if (fits && count > 0) {
            given = count > given.length ? Arrays.copyOf(given, count) : given;
            System.arraycopy(values.get(name, given), 0, floats, 0, Math.min(count, floats.length));
        }
        switch (family) {
            case INTS -> uploadInts();
            case MATRICES -> uploadMatrices();
            default -> uploadFloats();
        }
        return fits;
    }

    private void uploadFloats() {
        switch (columns) {
            case 1 -> GL33C.glUniform1fv(location, floats);
            case 2 -> GL33C.glUniform2fv(location, floats);
            case 3 -> GL33C.glUniform3fv(location, floats);
            default -> GL33C.glUniform4fv(location, floats);
        }
    }

    private void uploadInts() {
        for (int i = 0; i < ints.length; i++) {
            ints[i] = Math.round(floats[i]);
        }
        switch (columns) {
            case 1 -> GL33C.glUniform1iv(location, ints);
            case 2 -> GL33C.glUniform2iv(location, ints);
            case 3 -> GL33C.glUniform3iv(location, ints);
            default -> GL33C.glUniform4iv(location, ints);
        }
    }

    private void uploadMatrices() {
        switch (columns) {
            case 2 -> GL33C.glUniformMatrix2fv(location, false, floats);
            case 3 -> GL33C.glUniformMatrix3fv(location, false, floats);
            default -> GL33C.glUniformMatrix4fv(location, false, floats);
        }
    }
}
