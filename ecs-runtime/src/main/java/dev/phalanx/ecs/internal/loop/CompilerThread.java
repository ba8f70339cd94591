package dev.phalanx.ecs.internal.loop;

import dev.phalanx.ecs.internal.classes.JvmAgents;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** The one thread on which all worlds' loops are compiled. It ends when no compiled loop has run for a while. */
final class CompilerThread {
    /** Looking for an agent takes as long as a small loop, so the answer is kept for so long. */
    private static final int ANSWER_MILLIS = 50;

    private static final ScheduledThreadPoolExecutor EXECUTOR = newExecutor();

    private static @Nullable JvmAgents agents;
    private static volatile @Nullable String obstacle;
    private static volatile boolean answered;

    private CompilerThread() {}

    static void execute(Runnable task) {
        EXECUTOR.execute(task);
    }

    /** Why no compiled loop may run in this JVM, or null. The first call is slow. */
    static @Nullable String findObstacle() {
        return answered ? obstacle : lookForObstacle();
    }

    @SuppressWarnings("FutureReturnValueIgnored") // it cannot fail
    static synchronized @Nullable String lookForObstacle() {
        if (agents == null) {
            agents = new JvmAgents();
        }
        obstacle = agents.findObstacle();
        if (!answered) {
            answered = true;
            EXECUTOR.schedule(() -> answered = false, ANSWER_MILLIS, TimeUnit.MILLISECONDS);
        }
        return obstacle;
    }

    @SuppressWarnings("ThreadPriorityCheck") // only a hint, for machines with few cores
    private static ScheduledThreadPoolExecutor newExecutor() {
        ScheduledThreadPoolExecutor executor = new ScheduledThreadPoolExecutor(1, task -> {
            Thread thread = new Thread(null, task, "Phalanx loop compiler", 0, false);
            thread.setDaemon(true);
            thread.setPriority(Thread.MIN_PRIORITY);
            thread.setContextClassLoader(null);
            return thread;
        });
        executor.setKeepAliveTime(1, TimeUnit.SECONDS);
        executor.allowCoreThreadTimeOut(true);
        return executor;
    }
}
