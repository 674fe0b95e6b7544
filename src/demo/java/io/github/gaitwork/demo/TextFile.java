package io.github.gaitwork.demo;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Reads a UTF-8 file that the user named. */
final class TextFile {
    private TextFile() {}

    /** Throws {@link IllegalArgumentException} with one line that names the file and the cause. */
    static String read(Path file) {
        if (!Files.exists(file) || Files.isDirectory(file)) {
            throw new IllegalArgumentException(file + (Files.exists(file) ? ": is a folder" : ": no such file"));
        }
        String text = decode(file);
        // UTF-16, workbooks and binary models are full of zero bytes. Some exporters end good text with one.
        if (text.trim().indexOf(0) >= 0) {
            throw new IllegalArgumentException(file + ": is not plain text in UTF-8; save or export it as that");
        }
        return text;
    }

    private static String decode(Path file) {
        try {
            // Spreadsheets and some editors begin with a byte-order mark, which would spoil the first line.
            return new String(Files.readAllBytes(file), UTF_8).replaceFirst("^\uFEFF", "");
        } catch (IOException e) {
            throw new IllegalArgumentException(
                    file + ": cannot be read: " + e.getClass().getSimpleName(), e);
        }
    }
}
