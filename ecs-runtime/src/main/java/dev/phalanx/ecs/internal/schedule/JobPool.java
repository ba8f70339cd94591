package dev.phalanx.ecs.internal.schedule;

import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** Runs numbered jobs on the calling thread and, if the world has more, on a pool beside it. */
final class JobPool {
    /** Waking a parked thread takes longer than most last jobs have left. */
    private static final int SPINS = 2_000;

    private final @Nullable ForkJoinPool pool;

    JobPool(int count) {
        pool = count == 1 ? null : new ForkJoinPool(count - 1);
    }

    boolean isSingle() {
        return pool == null;
    }

    /** Returns when all jobs have ended. They must not throw. */
    void run(int count, IntConsumer job) {
        Batch batch = new Batch(count, job);
        for (int helper = 0; pool != null && helper < Math.min(pool.getParallelism(), count - 1); helper++) {
            pool.execute(batch);
        }
        batch.run();
        batch.await();
    }

    void close() {
        if (pool != null) {
            pool.shutdown();
        }
    }

    /** Whoever is free takes the next job, so the caller waits only for jobs that are running. */
    private static final class Batch implements Runnable {
        private final int count;
        private final IntConsumer job;
        private final AtomicInteger taken = new AtomicInteger();
        private final Semaphore ended = new Semaphore(0);

        Batch(int count, IntConsumer job) {
            this.count = count;
            this.job = job;
        }

        @Override
        public void run() {
            for (int next = taken.getAndIncrement(); next < count; next = taken.getAndIncrement()) {
                try {
                    job.accept(next);
                } finally {
                    ended.release();
                }
            }
        }

        void await() {
            for (int spin = 0; spin < SPINS && ended.availablePermits() < count; spin++) {
                Thread.onSpinWait();
            }
            ended.acquireUninterruptibly(count);
        }
    }
}
