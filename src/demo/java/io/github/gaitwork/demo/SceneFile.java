package io.github.gaitwork.demo;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.gaitwork.culling.Aabb;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/**
 * Reads a scene from comma-separated UTF-8, one object a row. The header names the columns minX, minY, minZ, maxX, maxY,
 * maxZ, castsShadow and mesh, in any order or case. Other columns and empty rows are skipped.
 */
public final class SceneFile {
    private static final List<String> COLUMNS =
            List.of("minX", "minY", "minZ", "maxX", "maxY", "maxZ", "castsShadow", "mesh");

    /** Far beyond a float world's useful size, and far below where a camera fitted to it would overflow. */
    private static final float MAX_COORDINATE = 1e9f;

    private static final CSVFormat FORMAT = CSVFormat.DEFAULT
            .builder()
            .setIgnoreEmptyLines(false)
            .setIgnoreSurroundingSpaces(true)
            .setTrim(true)
            .get();

    private final List<SceneObject> objects = new ArrayList<>();
    private List<String> header = List.of();
    private int[] positions = {};
    private long line = 1;

    private SceneFile() {}

    /**
     * Returns at least one object, in the file's order.
     *
     * @throws IllegalArgumentException with one line that names the file, the line if there is one, and the cause
     */
    public static List<SceneObject> read(Path file) {
        if (!Files.exists(file) || Files.isDirectory(file)) {
            throw new IllegalArgumentException(file + (Files.exists(file) ? ": is a folder" : ": no such file"));
        }
        SceneFile scene = new SceneFile();
        try {
            return scene.parse(new String(Files.readAllBytes(file), UTF_8));
        } catch (IOException e) {
            throw new IllegalArgumentException(
                    file + ": cannot be read: " + e.getClass().getSimpleName(), e);
        } catch (UncheckedIOException e) {
            throw new IllegalArgumentException(file + ":" + scene.line + ": a quoted value does not end properly", e);
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException(file + ":" + scene.line + ": " + e.getMessage(), e);
        }
    }

    private List<SceneObject> parse(String text) throws IOException {
        // Spreadsheets begin UTF-8 with a byte-order mark.
        try (CSVParser parser = CSVParser.parse(text.replaceFirst("^\uFEFF", ""), FORMAT)) {
            for (CSVRecord row : parser) {
                if (!row.stream().allMatch(String::isBlank)) {
                    if (header.isEmpty()) {
                        readHeader(row.toList());
                    } else {
                        objects.add(readObject(row));
                    }
                }
                line = parser.getCurrentLineNumber() + 1;
            }
        }
        if (objects.isEmpty()) {
            throw new IllegalArgumentException("the file ends before its first object");
        }
        return List.copyOf(objects);
    }

    private void readHeader(List<String> names) {
        header = names;
        positions = COLUMNS.stream().mapToInt(this::position).toArray();
    }

    private int position(String column) {
        int[] found = IntStream.range(0, header.size())
                .filter(i -> header.get(i).equalsIgnoreCase(column))
                .toArray();
        if (found.length > 1) {
            throw new IllegalArgumentException("the header names " + column + " more than once");
        }
        if (found.length == 0) {
            throw new IllegalArgumentException("no column " + column + " in " + quote(String.join(",", header))
                    + "; the first row must be the header " + String.join(",", COLUMNS) + ", with commas, in UTF-8");
        }
        return found[0];
    }

    private SceneObject readObject(CSVRecord row) {
        // A decimal comma shifts every later value, so a row that is too long is refused too.
        if (row.size() != header.size()) {
            throw new IllegalArgumentException(row.size() + " values, but the header has " + header.size());
        }
        float[] box = new float[6];
        for (int i = 0; i < box.length; i++) {
            box[i] = coordinate(COLUMNS.get(i), row.get(positions[i]));
            if (i >= 3 && box[i - 3] > box[i]) {
                throw new IllegalArgumentException(
                        COLUMNS.get(i - 3) + " " + box[i - 3] + " is above " + COLUMNS.get(i) + " " + box[i]);
            }
        }
        return new SceneObject(
                new Aabb(box[0], box[1], box[2], box[3], box[4], box[5]),
                castsShadow(row.get(positions[6])),
                mesh(row.get(positions[7])));
    }

    private static float coordinate(String column, String text) {
        try {
            // Unlike Float.parseFloat, this refuses NaN, hexadecimal and suffixes such as 5d.
            float value = new BigDecimal(text).floatValue();
            if (Math.abs(value) <= MAX_COORDINATE) {
                return value;
            }
        } catch (NumberFormatException e) {
            throw wrong(column, "a number such as -12.5", text);
        }
        throw wrong(column, "from -1e9 to 1e9", text);
    }

    private static boolean castsShadow(String text) {
        return switch (text.toLowerCase(Locale.ROOT)) {
            case "1", "1.0", "true" -> true;
            case "0", "0.0", "false" -> false;
            default -> throw wrong("castsShadow", "1, 0, true or false", text);
        };
    }

    private static int mesh(String text) {
        if (!text.matches("\\d{1,9}(\\.0)?")) {
            throw wrong("mesh", "a whole number from 0 to 999999999", text);
        }
        return new BigDecimal(text).intValue();
    }

    private static IllegalArgumentException wrong(String column, String allowed, String text) {
        return new IllegalArgumentException(column + " must be " + allowed + ", but is " + quote(text));
    }

    /** Short, on one line, and with any character that a terminal might hide or act on made visible. */
    private static String quote(String text) {
        String start = text.length() > 60 ? text.substring(0, 60) + "..." : text;
        return start.codePoints()
                .mapToObj(c ->
                        c >= ' ' && c <= '~' ? Character.toString(c) : c == '\t' ? "\\t" : String.format("<U+%04X>", c))
                .collect(Collectors.joining("", "\"", "\""));
    }
}
