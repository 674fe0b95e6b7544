package io.github.gaitwork.bench;

import java.util.Locale;
import java.util.Map;

/** A bar for each workload, on a logarithmic axis that begins at JOML's speed. */
final class Chart {
    private static final int LEFT = 290;
    private static final int DECADE = 150;
    private static final int ROW = 24;
    private static final int TOP = 44;

    private final StringBuilder svg = new StringBuilder();

    private Chart() {}

    static String svg(Map<String, Double> ratios) {
        Chart chart = new Chart();
        int bottom = TOP + ROW * ratios.size();
        chart.add(
                "<svg xmlns='http://www.w3.org/2000/svg' width='800' height='%d' font-family='sans-serif' font-size='13'>",
                bottom + 30);
        chart.add("<rect width='100%%' height='100%%' fill='white'/><g transform='translate(20)'>");
        chart.add("<text x='%d' y='24' font-weight='bold'>Culling speed, as a multiple of JOML's</text>", LEFT);
        for (int decade = 0, ratio = 1; decade <= 3; decade++, ratio *= 10) {
            int x = LEFT + decade * DECADE;
            chart.add("<path d='M%d %dV%d' stroke='#ccc'/>", x, TOP - 6, bottom);
            chart.add("<text x='%d' y='%d' text-anchor='middle'>%d</text>", x, bottom + 18, ratio);
        }
        int y = TOP;
        for (Map.Entry<String, Double> bar : ratios.entrySet()) {
            double width = DECADE * Math.max(0, Math.log10(bar.getValue()));
            chart.add("<text x='%d' y='%d' text-anchor='end'>%s</text>", LEFT - 8, y + 13, bar.getKey());
            chart.add("<rect x='%d' y='%d' width='%.0f' height='17' fill='#2b6cb0'/>", LEFT, y, width);
            String label = bar.getValue() < 20 ? "%.1f" : "%.0f";
            chart.add("<text x='%.0f' y='%d'>" + label + "</text>", LEFT + width + 6, y + 13, bar.getValue());
            y += ROW;
        }
        chart.add("</g></svg>");
        return chart.svg.toString();
    }

    @SuppressWarnings("AnnotateFormatMethod") // The annotation's library is not on the class path.
    private void add(String format, Object... values) {
        svg.append(String.format(Locale.ROOT, format, values)).append('\n');
    }
}
