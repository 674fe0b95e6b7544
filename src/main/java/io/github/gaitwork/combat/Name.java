package io.github.gaitwork.combat;

import java.nio.ByteBuffer;
import java.util.Objects;

/**
 * The name of a move or weapon. A snapshot holds it as a length byte and big-endian chars, at an offset from the
 * buffer's position.
 */
final class Name {
    private static final int MAX_LENGTH = 255;

    /** How many characters of an over-long name an error quotes, since a whole file may have been passed by mistake. */
    private static final int QUOTED_LENGTH = 32;

    static final int MAX_SIZE = size(MAX_LENGTH);
    static final int EMPTY_SIZE = size(0);

    final String text;

    Name(String text) {
        this.text = checked(text, "");
    }

    /** Returns the text if it is a legal name. {@code where} ends the message if it is not. */
    static String checked(String text, String where) {
        if (Objects.requireNonNull(text, "name").isEmpty() || text.length() > MAX_LENGTH) {
            throw new IllegalArgumentException("name must have 1 to " + MAX_LENGTH + " chars, but \"" + start(text)
                    + "\" has " + text.length() + where);
        }
        return text;
    }

    private static String start(String text) {
        return text.isEmpty() ? text : text.substring(0, text.offsetByCodePoints(0, QUOTED_LENGTH)) + "...";
    }

    int size() {
        return size(text.length());
    }

    void write(ByteBuffer to, int offset) {
        int at = to.position() + offset;
        to.put(at, (byte) text.length());
        for (int i = 0; i < text.length(); i++) {
            to.put(at + size(i), (byte) (text.charAt(i) >> 8)).put(at + size(i) + 1, (byte) text.charAt(i));
        }
    }

    boolean isAt(ByteBuffer from, int at) {
        if (sizeAt(from, at) != size()) {
            return false;
        }
        for (int i = 0; i < text.length(); i++) {
            if (charAt(from, at + size(i)) != text.charAt(i)) {
                return false;
            }
        }
        return true;
    }

    static int sizeAt(ByteBuffer from, int at) {
        return size(from.get(from.position() + at) & 0xFF);
    }

    static String quoteAt(ByteBuffer from, int at) {
        StringBuilder quoted = new StringBuilder("\"");
        for (int offset = 1; offset < sizeAt(from, at); offset += Character.BYTES) {
            quoted.append(charAt(from, at + offset));
        }
        return quoted.append('"').toString();
    }

    private static char charAt(ByteBuffer from, int offset) {
        int at = from.position() + offset;
        return (char) (((from.get(at) & 0xFF) << 8) | (from.get(at + 1) & 0xFF));
    }

    private static int size(int length) {
        return 1 + Character.BYTES * length;
    }

    @Override
    public String toString() {
        return '"' + text + '"';
    }
}
