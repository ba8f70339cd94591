package dev.phalanx.ecs.internal.classes;

import java.lang.management.ManagementFactory;
import java.lang.module.ModuleFinder;
import java.time.Instant;
import java.util.List;

/**
 * How this JVM was started. A runtime that was cut down for shipping may lack the module that tells.
 *
 * @param options the JVM's options, or none if they are not known
 * @param mayHideDebugger whether a debugger could be among options that are not known
 */
record JvmLaunch(Instant start, List<String> options, boolean mayHideDebugger) {
    static final JvmLaunch THIS = read();

    private static JvmLaunch read() {
        if (ModuleLayer.boot().findModule("java.management").isPresent()) {
            var runtime = ManagementFactory.getRuntimeMXBean();
            return new JvmLaunch(Instant.ofEpochMilli(runtime.getStartTime()), runtime.getInputArguments(), false);
        }
        return new JvmLaunch(
                ProcessHandle.current().info().startInstant().orElse(Instant.EPOCH),
                List.of(),
                ModuleFinder.ofSystem().find("jdk.jdwp.agent").isPresent());
    }
}
