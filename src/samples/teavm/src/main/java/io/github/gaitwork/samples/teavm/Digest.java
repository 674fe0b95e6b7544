package io.github.gaitwork.samples.teavm;

import io.github.gaitwork.culling.Aabb;
import io.github.gaitwork.culling.IdList;
import java.nio.ByteBuffer;

/** An order-sensitive 64-bit hash, so that a long run fits on one line. */
final class Digest {
    private long hash;

    void add(long value) {
        hash = (hash ^ value) * 0x100000001b3L + 1;
    }

    void add(String text) {
        add(text.hashCode());
    }

    /** As doubles, because taking a float's bits would round it and hide a difference. */
    void addExactly(float... values) {
        for (double value : values) {
            add(Double.doubleToLongBits(value));
        }
    }

    void add(Aabb box) {
        for (float bound : new float[] {box.minX(), box.minY(), box.minZ(), box.maxX(), box.maxY(), box.maxZ()}) {
            add(Float.floatToIntBits(bound));
        }
    }

    void add(IdList ids) {
        add(ids.size());
        for (int id : ids.toArray()) {
            add(id);
        }
    }

    /** Adds the bytes up to the limit, and leaves the position alone. */
    void add(ByteBuffer bytes) {
        for (int i = 0; i < bytes.limit(); i++) {
            add(bytes.get(i));
        }
    }

    @Override
    public String toString() {
        return Long.toHexString(hash);
    }
}
