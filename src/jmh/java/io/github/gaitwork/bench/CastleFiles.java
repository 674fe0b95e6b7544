package io.github.gaitwork.bench;

import io.github.gaitwork.culling.Vec3;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/** The castle's files, which lie beside the OBJ file that the {@code occluders} property names. */
final class CastleFiles {
    private CastleFiles() {}

    static Path obj() {
        String property = System.getProperty("occluders", "");
        if (property.isEmpty()) {
            throw new IllegalArgumentException("the castle needs -Doccluders=FOLDER/castle-occluders.obj");
        }
        return Path.of(property);
    }

    static List<CSVRecord> rows(Path file) throws IOException {
        try (CSVParser parser = CSVParser.parse(
                Files.readString(file), CSVFormat.DEFAULT.builder().setHeader().get())) {
            return parser.getRecords();
        }
    }

    static Vec3 vector(CSVRecord row, String name) {
        return new Vec3(
                Float.parseFloat(row.get(name + "X")),
                Float.parseFloat(row.get(name + "Y")),
                Float.parseFloat(row.get(name + "Z")));
    }
}
