package io.github.gaitwork.manual;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A reader who pastes a page's snippets must find on that page every method of the game's that they call. */
class RecipePagesTest {
    private static final String BLOCK = "(?s)```java\\R(.*?)```";
    private static final String CALL_OR_DECLARATION = "(?<![.\\w])([a-z]\\w*)\\(";
    private static final String DECLARATION = "[\\w>\\]] ([a-z]\\w*)\\([^()]*\\) \\{";

    /** The second column is what the page leaves to the reader, and says so. */
    @ParameterizedTest
    @CsvSource({"locomotion, ''", "locomotion-recipes, ''", "combat, touches", "combat-recipes, ''", "rollback, tick"})
    void aPageShowsEveryMethodThatItsSnippetsCall(String page, String leftToTheReader) throws IOException {
        String code = String.join("", matches(BLOCK, Files.readString(Path.of("docs", page + ".md"))))
                .replaceAll("//.*", "");
        List<String> declared = matches(DECLARATION, code);
        assertThat(code).isNotEmpty();
        assertThat(matches(CALL_OR_DECLARATION, code))
                .filteredOn(name -> !declared.contains(name) && !name.equals(leftToTheReader))
                .isEmpty();
    }

    private static List<String> matches(String regex, String text) {
        return Pattern.compile(regex)
                .matcher(text)
                .results()
                .map(match -> match.group(1))
                .toList();
    }
}
