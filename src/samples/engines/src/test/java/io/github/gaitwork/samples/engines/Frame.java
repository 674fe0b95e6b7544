package io.github.gaitwork.samples.engines;

import java.nio.ByteBuffer;
import java.util.stream.IntStream;

/** A window's pixels, and the engine's own count of the draws that made them, over all passes. */
record Frame(ByteBuffer rgba, int draws) {
    long pixelsUnlike(Frame other) {
        return IntStream.range(0, rgba.capacity() / 4)
                .filter(i -> rgba.getInt(4 * i) != other.rgba.getInt(4 * i))
                .count();
    }
}
