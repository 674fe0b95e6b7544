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
        try {
            // Spreadsheets and some editors begin with a byte-order mark, which would spoil the first line.
            return new String(Files.readAllBytes(file), UTF_8).replaceFirst("^\uFEFF", "");
        } catch (IOException e) {
            throw new IllegalArgumentException(
                    file + ": cannot be read: " + e.getClass().getSimpleName(), e);
        }
    }
}
