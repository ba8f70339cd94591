package dev.phalanx.ecs.internal.codegen;

import dev.phalanx.ecs.internal.compiled.CompiledLoop;
import dev.phalanx.ecs.internal.compiled.SourceMap;
import dev.phalanx.ecs.internal.query.RowWalk;
import java.lang.invoke.MethodType;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.LimitExceededException;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Writes the class of one loop. Its constants are in static final fields, where HotSpot treats them as such. */
public final class LoopClassWriter {
    private static final String SUPERCLASS = Type.getInternalName(CompiledLoop.class);

    // A long loop has many variables, so its frames take more work than ASM allows by default.
    private static final int MOST_FRAME_BYTES = 32 << 20;
    private static final long MOST_FRAME_STEPS = 1_000_000_000;

    public final SourceMap sources;

    private final String name;
    private final List<IrNode> constants = new ArrayList<>();

    // Each reference is cast where it is used, so the verifier needs no more than Object of a join.
    private final ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_FRAMES) {
        @Override
        protected String getCommonSuperClass(String first, String second) {
            return Type.getInternalName(Object.class);
        }
    };

    public LoopClassWriter(String name, @Nullable String sourceFile) {
        this.name = name;
        sources = new SourceMap(name.replace('/', '.'), sourceFile);
        writer.setComputeLimits(MOST_FRAME_BYTES, MOST_FRAME_STEPS);
        writer.visit(Opcodes.V17, Opcodes.ACC_FINAL | Opcodes.ACC_SYNTHETIC, name, null, SUPERCLASS, null);
        writer.visitSource(sourceFile, null);
    }

    /** Tells whether the method is short enough. */
    public boolean addMethod(String methodName, Class<?> result, BasicBlock first) {
        String type = MethodType.methodType(result, RowWalk.class, Object.class).toMethodDescriptorString();
        MethodVisitor code = writer.visitMethod(Opcodes.ACC_PUBLIC, methodName, type, null, null);
        try {
            return new MethodWriter(code, first, sources, this::loadConstant).write();
        } catch (LimitExceededException tooLong) {
            return false;
        }
    }

    public List<Object> constants() {
        return constants.stream()
                .map(constant -> Objects.requireNonNull(constant.constant))
                .toList();
    }

    public byte[] finish() {
        MethodVisitor code = writer.visitMethod(0, Invocation.CONSTRUCTOR, "()V", null, null);
        code.visitVarInsn(Opcodes.ALOAD, 0);
        code.visitMethodInsn(Opcodes.INVOKESPECIAL, SUPERCLASS, Invocation.CONSTRUCTOR, "()V", false);
        end(code);

        code = writer.visitMethod(Opcodes.ACC_STATIC, "<clinit>", "()V", null, null);
        for (int i = 0; i < constants.size(); i++) {
            Class<?> type = constants.get(i).type;
            writer.visitField(Opcodes.ACC_STATIC | Opcodes.ACC_FINAL, "c" + i, type.descriptorString(), null, null);
            code.visitLdcInsn(i);
            code.visitMethodInsn(Opcodes.INVOKESTATIC, SUPERCLASS, "constant", "(I)Ljava/lang/Object;", false);
            code.visitTypeInsn(Opcodes.CHECKCAST, Type.getInternalName(type));
            code.visitFieldInsn(Opcodes.PUTSTATIC, name, "c" + i, type.descriptorString());
        }
        end(code);
        return writer.toByteArray();
    }

    private void loadConstant(MethodVisitor code, IrNode constant) {
        if (!constants.contains(constant)) {
            constants.add(constant);
        }
        code.visitFieldInsn(
                Opcodes.GETSTATIC, name, "c" + constants.indexOf(constant), constant.type.descriptorString());
    }

    private static void end(MethodVisitor code) {
        code.visitInsn(Opcodes.RETURN);
        code.visitMaxs(0, 0);
    }
}
