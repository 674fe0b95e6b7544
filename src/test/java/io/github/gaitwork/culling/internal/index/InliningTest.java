package io.github.gaitwork.culling.internal.index;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.spi.ToolProvider;
import org.junit.jupiter.api.Test;

/** The speed of a game's loop over its movers hangs on which of these two methods HotSpot inlines. */
class InliningTest {
    /** HotSpot's {@code FreqInlineSize}: the most bytecode that it inlines at a hot call. */
    private static final int INLINE_LIMIT = 325;

    @Test
    void theUsualMoveIsShortEnoughToInlineAndTheRareOneIsNot() {
        StringWriter listing = new StringWriter();
        PrintWriter out = new PrintWriter(listing);
        String classFile = SpatialIndex.class.getResource("SpatialIndex.class").toString();
        ToolProvider.findFirst("javap").orElseThrow().run(out, out, "-c", "-p", classFile);

        assertThat(bytes(listing.toString(), "move")).isLessThanOrEqualTo(INLINE_LIMIT);
        assertThat(bytes(listing.toString(), "moveToList")).isGreaterThan(INLINE_LIMIT);
    }

    /** Each method ends with a return of one byte, and a blank line follows its listing. */
    private static int bytes(String listing, String method) {
        Matcher end = Pattern.compile("(?s)boolean " + method + "\\(.*?(\\d+): ireturn\\r?\\n\\r?\\n")
                .matcher(listing);
        assertThat(end.find()).as("%s in%n%s", method, listing).isTrue();
        return Integer.parseInt(end.group(1)) + 1;
    }
}
