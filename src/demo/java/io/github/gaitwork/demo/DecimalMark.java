package io.github.gaitwork.demo;

import java.math.BigDecimal;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What a file writes between a number's whole part and its fraction. A file has one, and no thousands separator. */
enum DecimalMark {
    POINT('.', ','),
    COMMA(',', '.');

    /** 1,234 and 1.234 are a thousand times larger in one language than in another. */
    private static final Pattern AMBIGUOUS = Pattern.compile("[+-]?[1-9]\\d{0,2}[.,]\\d{3}");

    private static final Pattern FRACTION = Pattern.compile("[+-]?\\d*[.,]\\d+([eE][+-]?\\d+)?");

    private final char mark;
    private final char thousandsSeparator;

    DecimalMark(char mark, char thousandsSeparator) {
        this.mark = mark;
        this.thousandsSeparator = thousandsSeparator;
    }

    /** The mark of the first number that can be read in only one way. */
    static Optional<DecimalMark> shownBy(Stream<String> numbers) {
        return numbers.filter(FRACTION.asMatchPredicate()
                        .and(AMBIGUOUS.asMatchPredicate().negate()))
                .findFirst()
                .map(number -> number.contains(",") ? COMMA : POINT);
    }

    /** Unlike {@code Float.parseFloat}, this refuses NaN, hexadecimal and suffixes such as 5d. */
    Optional<BigDecimal> parse(String text) {
        try {
            return text.indexOf(thousandsSeparator) < 0
                    ? Optional.of(new BigDecimal(text.replace(mark, '.')))
                    : Optional.empty();
        } catch (NumberFormatException e) {
            return Optional.empty();
        }
    }

    String example() {
        return "-1234" + mark + "5";
    }
}
