package dev.phalanx.ecs.internal.codegen;

import dev.phalanx.ecs.internal.classes.ClassFiles;
import dev.phalanx.ecs.internal.classes.Members;
import dev.phalanx.ecs.internal.classes.NotCompilable;
import java.lang.invoke.MethodType;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;

/** What the methods of the JDK and of this library can do, so that a call of one need not count as unknown. */
public final class KnownCalls {
    /** The most that a call depends on or changes. None but the last runs any of a game's code or edits a world. */
    public enum Reach {
        /** Its arguments, and it cannot throw. */
        ARITHMETIC,
        ARGUMENTS,
        /** State that a compiled loop keeps no copy of. */
        OWN_STATE,
        READS_ROWS,
        /** It reads rows, and sets primitive fields of an object that it is given. */
        FILLS_ARGUMENT,
        WRITES_VALUES,
        ANYTHING
    }

    private static final Set<Class<?>> MATH = Set.of(Math.class, StrictMath.class, org.joml.Math.class);

    private static final Set<String> NEVER_THROWING = Set.of(
            ("abs min max sqrt invsqrt fma sin cos tan asin acos atan atan2 exp log pow hypot floor ceil round signum"
                            + " copySign toRadians toDegrees lerp isNaN isFinite isInfinite compare")
                    .split(" "));

    /** By simple name, because these classes are in the package above. */
    private static final Map<String, Set<String>> HARMLESS = Map.of(
            "WorldRandom", Set.of("nextLong", "nextInt", "nextBoolean", "nextFloat"),
            "Time", Set.of("delta", "realDelta", "elapsed", "stepCount", "fixedStep", "alpha", "speed", "isReplay"),
            "Resource", Set.of("get", "find"),
            "Entities", Set.of("isAlive", "has", "hasTag", "hasFlag", "state", "parent", "isAttached", "size"),
            "World", Set.of("random", "time", "resource", "findResource", "commands"));

    private static final String COMPOSER = "dev.phalanx.spatial.WorldTransforms";

    /** The classes that are better called, each with those of its methods that never run a game's code. */
    private static final Map<String, Set<String>> SPATIAL = Map.of(
            COMPOSER,
            Set.of(),
            "dev.phalanx.spatial.SpatialGrid",
            Set.of("findInRadius", "findInRectangle", "size"),
            "dev.phalanx.spatial.Neighbours",
            Set.of("size", "entity", "x", "y"));

    private final Class<?> rowType;

    public KnownCalls(Class<?> rowType) {
        this.rowType = rowType;
    }

    public static boolean isNullCheck(Method method) {
        return method.getDeclaringClass() == Objects.class
                && method.getName().equals("requireNonNull")
                && (method.getParameterCount() == 1 || method.getParameterTypes()[1] == String.class);
    }

    /** Whether a constructor does no more than put its arguments in fields. */
    public static boolean onlyAssignsFields(Invocation constructor, ClassFiles files) {
        try {
            MethodNode code = files.find(constructor.owner(), constructor.name(), constructor.type());
            return Arrays.stream(code.instructions.toArray())
                    .allMatch(instruction -> isPartOfAssignment(instruction, constructor.owner()));
        } catch (NotCompilable unreadable) {
            return false;
        }
    }

    /** Whether a method does no more than return a field of its receiver. */
    public static boolean onlyReturnsField(Method accessor, ClassFiles files) {
        try {
            MethodNode code = files.find(accessor.getDeclaringClass(), accessor.getName(), Members.typeOf(accessor));
            int[] opcodes = Arrays.stream(code.instructions.toArray())
                    .mapToInt(AbstractInsnNode::getOpcode)
                    .filter(opcode -> opcode >= 0)
                    .toArray();
            return opcodes.length == 3
                    && opcodes[0] == Opcodes.ALOAD
                    && opcodes[1] == Opcodes.GETFIELD
                    && opcodes[2] != Opcodes.ATHROW;
        } catch (NotCompilable unreadable) {
            return false;
        }
    }

    /** Whether it is in the library's public package, of which only the bodies of {@code Each} are inlined. */
    public boolean isLibrary(Method method) {
        return isLibrary(method.getDeclaringClass()) && !method.isSynthetic();
    }

    public boolean isLibrary(Class<?> type) {
        return type.getPackageName().equals(rowType.getPackageName())
                && type.getProtectionDomain().equals(rowType.getProtectionDomain());
    }

    /** Whether it is a search or a composition. Their private state would take method handles, and slow the loop. */
    public boolean isBetterCalled(Method method) {
        return SPATIAL.containsKey(method.getDeclaringClass().getName());
    }

    /** For a method that composes a transform, the receiver's field that holds the only game code that it can run. */
    public static @Nullable Field adjustmentOf(Method method) {
        Class<?> owner = method.getDeclaringClass();
        if (!owner.getName().equals(COMPOSER) || !method.getName().startsWith("toWorld")) {
            return null;
        }
        try {
            return owner.getDeclaredField("adjustment");
        } catch (NoSuchFieldException renamedByShrinker) {
            return null;
        }
    }

    /** The simple name of the method's class if that is in the library's public package, or else an empty text. */
    public String libraryClass(Method method) {
        Class<?> owner = method.getDeclaringClass();
        return isLibrary(owner) ? owner.getSimpleName() : "";
    }

    public boolean isOfHandle(Method method) {
        return libraryClass(method).endsWith("Field");
    }

    public Reach reachOf(Method method) {
        String name = method.getName();
        String owner = libraryClass(method);
        if (isOfHandle(method)) {
            // Comparing references calls their equals, and replacing one may run a hook.
            boolean callsOut = owner.equals("RefField") && name.startsWith("set");
            return callsOut ? Reach.ANYTHING : name.equals("get") ? Reach.READS_ROWS : Reach.WRITES_VALUES;
        }
        if (owner.equals("Row") || (owner.equals("Mapper") && name.equals("has"))) {
            return Reach.READS_ROWS;
        }
        if (HARMLESS.getOrDefault(owner, Set.of()).contains(name)
                || SPATIAL.getOrDefault(method.getDeclaringClass().getName(), Set.of())
                        .contains(name)) {
            return Reach.OWN_STATE;
        }
        if (method.getDeclaringClass() == Enum.class && name.equals("ordinal")) {
            return Reach.ARITHMETIC;
        }
        boolean ofBoxedType = MethodType.methodType(method.getDeclaringClass()).hasWrappers();
        if (!(ofBoxedType || MATH.contains(method.getDeclaringClass()))
                || name.equals("random")
                || !Arrays.stream(method.getParameterTypes()).allMatch(Class::isPrimitive)) {
            return Reach.ANYTHING;
        }
        return NEVER_THROWING.contains(name) ? Reach.ARITHMETIC : Reach.ARGUMENTS;
    }

    private static boolean isPartOfAssignment(AbstractInsnNode instruction, Class<?> owner) {
        if (instruction instanceof MethodInsnNode call) {
            return call.name.equals(Invocation.CONSTRUCTOR)
                    && call.owner.equals(owner.isRecord() ? "java/lang/Record" : "java/lang/Object");
        }
        if (instruction.getOpcode() == Opcodes.PUTFIELD) {
            return instruction.getPrevious().getPrevious() instanceof VarInsnNode holder && holder.var == 0;
        }
        return instruction.getOpcode() < 0
                || instruction.getOpcode() == Opcodes.RETURN
                || (instruction instanceof VarInsnNode && instruction.getOpcode() < Opcodes.ISTORE);
    }
}
