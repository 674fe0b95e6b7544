package io.github.gaitwork.samples.engines;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.function.IntConsumer;

/** Counts what the calling thread allocates. */
final class Garbage {
    private static final int CALLS = 2_000;

    private Garbage() {}

    /** Rounded down, and after a warm-up that is too short for the JIT to optimise an allocation away. */
    static long bytesPerCall(IntConsumer call) {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long bytes = 0;
        for (int round = 0; round < 2; round++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            for (int i = 0; i < CALLS; i++) {
                call.accept(i);
            }
            bytes = threads.getCurrentThreadAllocatedBytes() - before;
        }
        return bytes / CALLS;
    }
}
