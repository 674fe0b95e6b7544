package io.github.gaitwork.demo;

import io.github.gaitwork.culling.Aabb;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/**
 * Reads a scene from a UTF-8 table, one object a row, with commas, semicolons or tabs between the values. The header
 * names the columns minX, minY, minZ, maxX, maxY, maxZ, castsShadow and mesh, in any order or case, and also as in
 * "Min X" or "min_x". Other columns, empty rows and titles above the header are skipped. Numbers have decimal points or
 * decimal commas throughout, and no thousands separators.
 */
public final class SceneFile {
    private static final List<String> COLUMNS =
            List.of("minX", "minY", "minZ", "maxX", "maxY", "maxZ", "castsShadow", "mesh");

    private static final int BOUNDS = 6;

    /** In printed characters, of which an unreadable one takes eight. */
    private static final int MAX_QUOTE = 32;

    private static final Predicate<String> NUMERIC =
            Pattern.compile("[-+.,\\deE]+").asMatchPredicate();

    /** Far beyond a float world's useful size, and far below where a camera fitted to it would overflow. */
    static final float MAX_COORDINATE = 1e9f;

    private static final BigDecimal MAX_MESH = BigDecimal.valueOf(999_999_999);

    /** Finds the delimiter beside the header's minX, since other names and the values may hold any of the three. */
    private static final Pattern DELIMITER =
            Pattern.compile("(?im)(?:^|([,;\\t]))[ \"]*min[ _]?X[ \"]*(?:([,;\\t])|$)");

    private static final CSVFormat FORMAT = CSVFormat.DEFAULT
            .builder()
            .setIgnoreEmptyLines(false)
            .setIgnoreSurroundingSpaces(true)
            .setTrim(true)
            .get();

    private record Row(long line, List<String> values) {}

    private List<String> header = List.of();
    private int[] positions = {};
    private DecimalMark decimalMark = DecimalMark.POINT;
    private long line = 1;

    private SceneFile() {}

    /**
     * Returns at least one object, in the file's order.
     *
     * @throws IllegalArgumentException with one line that names the file, the line if there is one, and the cause
     */
    public static List<SceneObject> read(Path file) {
        // Swedish, Finnish and some other locales write negative numbers with the true minus sign.
        String text = TextFile.read(file).replace('\u2212', '-');
        SceneFile scene = new SceneFile();
        try {
            return scene.parse(text);
        } catch (IOException | UncheckedIOException e) {
            throw new IllegalArgumentException(file + ":" + scene.line + ": a quoted value does not end properly", e);
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException(file + ":" + scene.line + ": " + e.getMessage(), e);
        }
    }

    private List<SceneObject> parse(String text) throws IOException {
        String delimiter = delimiter(text);
        List<Row> rows = readTable(text, delimiter);
        if (rows.isEmpty()) {
            throw new IllegalArgumentException("the file ends before its first object");
        }
        // Spreadsheets turn to semicolons in the languages that write decimal commas.
        decimalMark = DecimalMark.shownBy(rows.stream().flatMap(this::numbers))
                .orElse(delimiter.equals(";") ? DecimalMark.COMMA : DecimalMark.POINT);
        List<SceneObject> objects = new ArrayList<>();
        for (Row row : rows) {
            line = row.line();
            objects.add(readObject(row.values()));
        }
        return List.copyOf(objects);
    }

    private static String delimiter(String text) {
        Matcher found = DELIMITER.matcher(text);
        return found.find() ? Objects.toString(found.group(1), Objects.toString(found.group(2), ",")) : ",";
    }

    /** Reads the header, and returns the rows below it. */
    private List<Row> readTable(String text, String delimiter) throws IOException {
        List<Row> rows = new ArrayList<>();
        try (CSVParser parser =
                CSVParser.parse(text, FORMAT.builder().setDelimiter(delimiter).get())) {
            for (CSVRecord row : parser) {
                if (!row.stream().allMatch(String::isBlank)) {
                    rows.add(new Row(line, row.toList()));
                }
                line = parser.getCurrentLineNumber() + 1;
            }
        }
        if (rows.isEmpty()) {
            return rows;
        }
        int at = headerIndex(rows);
        readHeader(rows.get(at));
        List<Row> below = rows.subList(at + 1, rows.size());
        below.forEach(this::checkLength);
        return below;
    }

    /** The first row that names minX, or else 0. A row of numbers is no title, so the search never skips an object. */
    private static int headerIndex(List<Row> rows) {
        return IntStream.range(0, rows.size())
                .takeWhile(i -> rows.get(i).values().stream().filter(NUMERIC).count() < BOUNDS)
                .filter(i -> rows.get(i).values().stream().anyMatch(name -> names(name, "minX")))
                .findFirst()
                .orElse(0);
    }

    private static boolean names(String name, String column) {
        return name.replaceAll("[ _]", "").equalsIgnoreCase(column);
    }

    private void readHeader(Row row) {
        line = row.line();
        header = row.values();
        positions = COLUMNS.stream().mapToInt(this::position).toArray();
    }

    private int position(String column) {
        int[] found = IntStream.range(0, header.size())
                .filter(i -> names(header.get(i), column))
                .toArray();
        if (found.length > 1) {
            throw new IllegalArgumentException("the header names " + column + " more than once");
        }
        if (found.length == 0) {
            throw new IllegalArgumentException("no column " + column + " in " + quote(String.join(",", header))
                    + "; the header must be " + String.join(",", COLUMNS));
        }
        return found[0];
    }

    /** A decimal comma between commas shifts every later value, so a row that is too long is refused too. */
    private void checkLength(Row row) {
        line = row.line();
        if (row.values().size() != header.size()) {
            throw new IllegalArgumentException(row.values().size() + " values, but the header has " + header.size());
        }
    }

    private Stream<String> numbers(Row row) {
        return IntStream.of(positions).mapToObj(row.values()::get);
    }

    private SceneObject readObject(List<String> row) {
        float[] box = new float[BOUNDS];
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

    private float coordinate(String column, String text) {
        float value = decimalMark
                .parse(text)
                .orElseThrow(() -> wrong(column, "a number such as " + decimalMark.example(), text))
                .floatValue();
        if (Math.abs(value) > MAX_COORDINATE) {
            throw wrong(column, "from -1e9 to 1e9", text);
        }
        return value;
    }

    private boolean castsShadow(String text) {
        if (text.equalsIgnoreCase("true") || text.equalsIgnoreCase("false")) {
            return Boolean.parseBoolean(text);
        }
        return wholeNumber(text, BigDecimal.ONE).orElseThrow(() -> wrong("castsShadow", "1, 0, true or false", text))
                == 1;
    }

    private int mesh(String text) {
        return wholeNumber(text, MAX_MESH)
                .orElseThrow(() -> wrong("mesh", "a whole number from 0 to " + MAX_MESH, text));
    }

    /** A script that formats every column alike writes 1 as 1.000000 or 1.0e+00. */
    private Optional<Integer> wholeNumber(String text, BigDecimal max) {
        return decimalMark
                .parse(text)
                .filter(number -> number.signum() >= 0 && number.compareTo(max) <= 0)
                .filter(number -> number.stripTrailingZeros().scale() <= 0)
                .map(BigDecimal::intValue);
    }

    private static IllegalArgumentException wrong(String column, String allowed, String text) {
        return new IllegalArgumentException(column + " must be " + allowed + ", but is " + quote(text));
    }

    /** Short, on one line, and with any character that a terminal might hide or act on made visible. */
    private static String quote(String text) {
        StringBuilder shown = new StringBuilder();
        for (int c : text.codePoints().limit(MAX_QUOTE + 1).toArray()) {
            String next =
                    c >= ' ' && c <= '~' ? Character.toString(c) : c == '\t' ? "\\t" : String.format("<U+%04X>", c);
            if (shown.length() + next.length() > MAX_QUOTE) {
                return "\"" + shown + "...\"";
            }
            shown.append(next);
        }
        return "\"" + shown + "\"";
    }
}
