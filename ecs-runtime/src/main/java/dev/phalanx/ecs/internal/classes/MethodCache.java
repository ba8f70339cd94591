package dev.phalanx.ecs.internal.classes;

import java.lang.invoke.MethodType;
import java.util.HashMap;
import java.util.Map;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/** The methods that one loop's attempts have read, each analysed once. */
public final class MethodCache {
    public final ClassFiles files = new ClassFiles();

    private final Map<MethodNode, MethodCode> analysed = new HashMap<>();

    /** A method that a class declares, unanalysed. */
    public MethodNode find(Class<?> owner, String name, MethodType type) {
        String descriptor = type.toMethodDescriptorString();
        return files.of(owner).methods.stream()
                .filter(method -> method.name.equals(name) && method.desc.equals(descriptor))
                .filter(method -> method.instructions.size() > 0)
                .findFirst()
                .orElseThrow(() -> new NotCompilable("it has no bytecode"));
    }

    public MethodCode codeOf(Class<?> owner, MethodNode method) {
        ClassNode file = files.of(owner);
        return analysed.computeIfAbsent(method, key -> new MethodCode(owner, method, file.sourceFile));
    }

    public boolean isReadable(Class<?> type) {
        try {
            files.of(type);
            return true;
        } catch (NotCompilable unreadable) {
            return false;
        }
    }

    public boolean declares(Class<?> type, String name) {
        return files.of(type).methods.stream().anyMatch(method -> method.name.equals(name));
    }
}
