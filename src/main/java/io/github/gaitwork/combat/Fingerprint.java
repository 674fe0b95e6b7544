package io.github.gaitwork.combat;

/**
 * The 64-bit FNV-1a hash of a weapon's settings, each as eight big-endian bytes. Snapshots store it, so what is added, and
 * in which order, must never change. A later setting may be added only where it differs from its default.
 */
final class Fingerprint {
    private static final long OFFSET_BASIS = 0xcbf29ce484222325L;
    private static final long PRIME = 0x100000001b3L;

    private long hash = OFFSET_BASIS;

    Fingerprint add(long number) {
        for (int shift = Long.SIZE - Byte.SIZE; shift >= 0; shift -= Byte.SIZE) {
            hash = (hash ^ ((number >>> shift) & 0xFF)) * PRIME;
        }
        return this;
    }

    Fingerprint add(boolean flag) {
        return add(flag ? 1 : 0);
    }

    Fingerprint add(String text) {
        add(text.length());
        for (int i = 0; i < text.length(); i++) {
            add(text.charAt(i));
        }
        return this;
    }

    Fingerprint add(MoveWindow window) {
        return add(window.opens()).add(window.closes());
    }

    long value() {
        return hash;
    }
}
