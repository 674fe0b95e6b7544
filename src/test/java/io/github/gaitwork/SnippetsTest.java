package io.github.gaitwork;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Holds each code block of the manual to a copy, white space aside, that a test compiles and runs. */
class SnippetsTest {
    private static final Pattern BLOCK = Pattern.compile("```(?:java|kotlin|xml|glsl)\\R(.*?)```", Pattern.DOTALL);
    private static final Pattern GRADLE_DEPENDENCY = Pattern.compile("implementation\\(\"(.*):(.*):(.*)\"\\)");
    private static final String PAGES = "README\\.md|docs/.*\\.md|src/samples/[^/]*/README\\.md";

    @Test
    void everyCodeBlockStandsInATestOrASample() throws IOException {
        List<String> sources = new ArrayList<>();
        for (Path file : files("src/(test/java/.*/manual|samples)/(?!.*target/).*\\.(java|kt|xml|vert|frag)")) {
            sources.add(squeeze(Files.readString(file)));
        }
        for (Path page : files(PAGES)) {
            for (Matcher block = BLOCK.matcher(Files.readString(page)); block.find(); ) {
                String code = squeeze(block.group(1));
                assertThat(sources.stream().anyMatch(source -> source.contains(code)))
                        .as("%s shows code that no test runs:%n%s", page, block.group(1))
                        .isTrue();
            }
        }
    }

    /** The build has no Gradle to run these lines with, so this holds the part of them that can go stale. */
    @Test
    void everyGradleDependencyIsTheOneThatTheSamplesBuildWith() throws IOException {
        List<MatchResult> dependencies = new ArrayList<>();
        for (Path page : files(PAGES)) {
            GRADLE_DEPENDENCY.matcher(Files.readString(page)).results().forEach(dependencies::add);
        }
        String pom = squeeze(Files.readString(Path.of("src/samples/pom.xml")));
        assertThat(dependencies)
                .isNotEmpty()
                .allSatisfy(found -> assertThat(pom)
                        .contains("<groupId>%s</groupId><artifactId>%s</artifactId><version>%s</version>"
                                .formatted(found.group(1), found.group(2), found.group(3))));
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
