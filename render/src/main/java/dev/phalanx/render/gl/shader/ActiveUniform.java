package dev.phalanx.render.gl.shader;

import java.nio.IntBuffer;
import java.util.List;
import java.util.stream.IntStream;
import org.lwjgl.opengl.GL33C;
import org.lwjgl.system.MemoryStack;

/** A uniform that a linked program uses. The name of an array ends in {@code [0]}. */
record ActiveUniform(String name, int type, int length, int location) {
    /** Those outside uniform blocks. */
    static List<ActiveUniform> allOf(int program) {
        return IntStream.range(0, GL33C.glGetProgrami(program, GL33C.GL_ACTIVE_UNIFORMS))
                .mapToObj(index -> of(program, index))
                .filter(uniform -> uniform.location >= 0)
                .toList();
    }

    private static ActiveUniform of(int program, int index) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            IntBuffer length = stack.mallocInt(1);
            IntBuffer type = stack.mallocInt(1);
            String name = GL33C.glGetActiveUniform(program, index, length, type);
            return new ActiveUniform(name, type.get(0), length.get(0), GL33C.glGetUniformLocation(program, name));
        }
    }
}
