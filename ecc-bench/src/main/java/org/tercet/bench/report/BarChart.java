package org.tercet.bench.report;

import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.stream.DoubleStream;
import org.tercet.bench.stats.Estimate;

/**
 * A chart as HTML, on a logarithmic scale. Its text stays readable on a narrow screen, and it needs no AWT, whose
 * fonts a headless Java on a Pi lacks.
 */
final class BarChart {
    /** The scale covers an interval up to this factor from its figure. A wider one would flatten the other bars. */
    private static final double WIDEST_COVERED = 1.5;

    private final double lowest;
    private final double highest;

    private BarChart(List<Block.Chart.Bar> bars) {
        DoubleSummaryStatistics range = bars.stream()
                .map(Block.Chart.Bar::speedUp)
                .flatMapToDouble(figure -> figure.high() < WIDEST_COVERED * figure.value()
                        ? DoubleStream.of(figure.low(), figure.high())
                        : DoubleStream.of(figure.value()))
                .summaryStatistics();
        lowest = Math.min(range.getMin(), 0.9);
        highest = Math.max(range.getMax(), 1.5);
    }

    static String of(Block.Chart chart) {
        BarChart scale = new BarChart(chart.bars());
        StringBuilder html = new StringBuilder("<div class=\"chart\">");
        String group = "";
        for (Block.Chart.Bar bar : chart.bars()) {
            if (!bar.group().equals(group)) {
                group = bar.group();
                html.append("<h4>" + Html.escape(group) + "</h4>");
            }
            html.append(scale.draw(bar));
        }
        return html.append("</div>").toString();
    }

    private String draw(Block.Chart.Bar bar) {
        Estimate figure = bar.speedUp();
        Cell words = Cell.ratio(figure);
        return "<span>" + Html.escape(bar.label()) + "</span><div class=\"track\">" + mark("one", 1, 1)
                + mark(!bar.measured() ? "cited" : figure.value() < 1 ? "slower" : "faster", 1, figure.value())
                + (figure.hasInterval() ? mark("error", figure.low(), figure.high()) : "")
                + "</div><b title=\"" + words.note() + "\">" + words.text() + "</b>\n";
    }

    private String mark(String style, double from, double to) {
        return String.format(
                Locale.ROOT,
                "<i class=\"%s\" style=\"left:%.1f%%;width:%.1f%%\"></i>",
                style,
                percent(Math.min(from, to)),
                Math.abs(percent(to) - percent(from)));
    }

    private double percent(double value) {
        return 100 * Math.log(Math.max(lowest, Math.min(highest, value)) / lowest) / Math.log(highest / lowest);
    }
}
