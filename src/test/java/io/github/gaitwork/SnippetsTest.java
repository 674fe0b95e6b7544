package io.github.gaitwork;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Holds each code block of the manual to a copy, white space aside, that a test compiles and runs. */
class SnippetsTest {
    private static final Pattern BLOCK = Pattern.compile("```(?:java|kotlin|xml)\\R(.*?)```", Pattern.DOTALL);

    @Test
    void everyCodeBlockStandsInATestOrASample() throws IOException {
        List<String> sources = new ArrayList<>();
        for (Path file : files("src/(test/java/.*/manual|samples)/(?!.*target/).*\\.(java|kt|xml)")) {
            sources.add(squeeze(Files.readString(file)));
        }
        for (Path page : files("README\\.md|docs/.*\\.md|src/samples/[^/]*/README\\.md")) {
            for (Matcher block = BLOCK.matcher(Files.readString(page)); block.find(); ) {
                String code = squeeze(block.group(1));
                assertThat(sources.stream().anyMatch(source -> source.contains(code)))
                        .as("%s shows code that no test runs:%n%s", page, block.group(1))
                        .isTrue();
            }
        }
    }

    private static List<Path> files(String pattern) throws IOException {
        try (Stream<Path> all = Files.walk(Path.of(""))) {
            return all.filter(path -> path.toString().replace('\\', '/').matches(pattern))
                    .toList();
        }
    }

    private static String squeeze(String code) {
        return code.replaceAll("\\s+", "");
    }
}
