package dev.phalanx.ecs.internal.classes;

import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;

/** Finds debuggers and agents, under which the code that runs may not be the code in the class files. */
public final class JvmAgents {
    private static final String JAVA_AGENT = "-javaagent:";
    private static final String ATTACHED = "an agent has been attached to the JVM, and may have changed the code";

    /** The agents of the command line that can change nothing, by class name. */
    private final Set<String> idleAgents = new HashSet<>();

    private final Set<String> seenManifests = new HashSet<>();
    private @Nullable String found;

    public JvmAgents() {
        if (JvmLaunch.THIS.mayHideDebugger()) {
            found = "without the module java.management, a debugger cannot be ruled out; add that module";
        }
        for (String option : JvmLaunch.THIS.options()) {
            found = found != null ? found : obstacleIn(option);
        }
    }

    /** Why no loop may be compiled, or null. An agent can be attached at any time, so the answer may change once. */
    public synchronized @Nullable String findObstacle() {
        if (found == null && isAnyJavaAgentLoaded() && (idleAgents.isEmpty() || isAttachableAgentOnClassPath())) {
            found = ATTACHED;
        }
        return found;
    }

    private @Nullable String obstacleIn(String option) {
        if (option.startsWith("-agentlib:jdwp") || option.startsWith("-Xrunjdwp")) {
            return "a debugger is attached, and its breakpoints and hot swap need the code as it was written";
        }
        String agent = option.split("=", 2)[0];
        boolean mayChangeCode = agent.startsWith(JAVA_AGENT)
                ? !isIdle(agent.substring(JAVA_AGENT.length()))
                : agent.startsWith("-agent") || agent.startsWith("-Xrun");
        return mayChangeCode ? "the agent " + agent + " may have changed the code" : null;
    }

    /** An agent that never looks at the {@code Instrumentation} that it is given has no way to change a class. */
    private boolean isIdle(String jar) {
        try (JarFile file = new JarFile(jar)) {
            String name = String.valueOf(file.getManifest().getMainAttributes().getValue("Premain-Class"));
            ClassNode agent = new ClassNode();
            try (InputStream in = ClassLoader.getSystemResourceAsStream(name.replace('.', '/') + ".class")) {
                new ClassReader(in).accept(agent, ClassReader.SKIP_DEBUG);
            }
            List<MethodNode> entries = agent.methods.stream()
                    .filter(method -> method.name.equals("premain"))
                    .toList();
            idleAgents.add(name);
            return !entries.isEmpty() && entries.stream().noneMatch(JvmAgents::usesInstrumentation);
        } catch (IOException | IllegalArgumentException unreadable) {
            return false;
        }
    }

    private static boolean usesInstrumentation(MethodNode premain) {
        return premain.desc.contains("Instrumentation")
                && Arrays.stream(premain.instructions.toArray())
                        .anyMatch(instruction ->
                                instruction.getOpcode() == Opcodes.ALOAD && ((VarInsnNode) instruction).var == 1);
    }

    // The boot loader lists a package once it has loaded a class of it, and no other call asks that loader.
    @SuppressWarnings("deprecation")
    private static boolean isAnyJavaAgentLoaded() {
        return Package.getPackage("sun.instrument") != null;
    }

    /** Beside an idle agent, a second one shows only by its jar, which the JVM adds to the class path. */
    private boolean isAttachableAgentOnClassPath() {
        try {
            for (URL url : Collections.list(ClassLoader.getSystemResources(JarFile.MANIFEST_NAME))) {
                if (seenManifests.add(url.toString()) && namesOtherAgent(url)) {
                    return true;
                }
            }
            return false;
        } catch (IOException unreadable) {
            return true;
        }
    }

    private boolean namesOtherAgent(URL manifest) throws IOException {
        try (InputStream in = ClassFiles.open(manifest)) {
            var attributes = new Manifest(in).getMainAttributes();
            String attachable = attributes.getValue("Agent-Class");
            return (attachable != null && !idleAgents.contains(attachable))
                    || attributes.getValue("Launcher-Agent-Class") != null;
        }
    }
}
