package io.github.gaitwork;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;

/** Counts the heap bytes that this thread allocates. */
public final class Allocations {
    private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

    private Allocations() {}

    /** The bytes of one run. */
    public static long of(Runnable work) {
        long before = THREADS.getCurrentThreadAllocatedBytes();
        work.run();
        return THREADS.getCurrentThreadAllocatedBytes() - before;
    }

    /** The least of three runs after a first, since the JVM itself allocates here when it loads or recompiles code. */
    public static long whenWarm(Runnable work) {
        work.run();
        return Math.min(of(work), Math.min(of(work), of(work)));
    }
}
