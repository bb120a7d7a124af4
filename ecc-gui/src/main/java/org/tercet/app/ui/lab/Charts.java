package org.tercet.app.ui.lab;

import com.formdev.flatlaf.util.UIScale;
import java.awt.BasicStroke;
import java.awt.Font;
import java.awt.RenderingHints;
import java.text.DecimalFormat;
import java.util.List;
import javax.swing.UIManager;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.axis.Axis;
import org.jfree.chart.axis.CategoryAxis;
import org.jfree.chart.axis.NumberAxis;
import org.jfree.chart.plot.CategoryPlot;
import org.jfree.chart.plot.Plot;
import org.jfree.chart.plot.PlotOrientation;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.renderer.category.StatisticalBarRenderer;
import org.jfree.chart.renderer.xy.XYLineAndShapeRenderer;
import org.jfree.data.statistics.DefaultStatisticalCategoryDataset;
import org.jfree.data.xy.XYSeries;
import org.jfree.data.xy.XYSeriesCollection;
import org.tercet.app.lab.Comparison;
import org.tercet.app.lab.EngineChoice;
import org.tercet.app.lab.Spread;
import org.tercet.app.lab.Threading;
import org.tercet.app.ui.theme.Palette;
import org.tercet.parallel.FormulaTiming;

/** The Lab's two charts, in the colours of the present theme. */
final class Charts {
    private static final List<Palette> SERIES = List.of(Palette.ACCENT, Palette.WARNING, Palette.GOOD);

    private Charts() {}

    static JFreeChart amdahl(FormulaTiming timing) {
        XYSeries ideal = new XYSeries("Amdahl's law");
        XYSeries withHandOff = new XYSeries("With hand-offs");
        for (int threads = 1; threads <= EngineChoice.MAX_THREADS; threads++) {
            ideal.add(threads, timing.amdahl().speedup(threads));
            withHandOff.add(threads, timing.amdahlWithHandOff(threads).speedup(threads));
        }
        XYSeriesCollection data = new XYSeriesCollection(ideal);
        data.addSeries(withHandOff);
        XYLineAndShapeRenderer lines = new XYLineAndShapeRenderer();
        for (int i = 0; i < data.getSeriesCount(); i++) {
            lines.setSeriesPaint(i, SERIES.get(i).color());
            lines.setSeriesStroke(i, new BasicStroke(UIScale.scale(2f)));
        }
        NumberAxis threads = styled(new NumberAxis("Threads"));
        threads.setStandardTickUnits(NumberAxis.createIntegerTickUnits());
        threads.setAutoRangeIncludesZero(false);
        NumberAxis speedup = styled(new NumberAxis());
        speedup.setNumberFormatOverride(new DecimalFormat("0.0#×"));
        XYPlot plot = new XYPlot(data, threads, speedup, lines);
        plot.setDomainGridlinesVisible(false);
        plot.setRangeGridlinePaint(Palette.LINE.color());
        plot.setRangeGridlineStroke(new BasicStroke());
        return chartOf(plot, true);
    }

    /** Bars grouped by label, with a whisker for each spread. With {@code byThreading}, each way of using threads has its own colour. */
    static JFreeChart comparison(Comparison comparison, boolean byThreading) {
        DefaultStatisticalCategoryDataset data = new DefaultStatisticalCategoryDataset();
        boolean brief = comparison.rows().stream().allMatch(row -> row.time(1e6).median() < 1);
        for (Comparison.Row row : comparison.rows()) {
            EngineChoice choice = row.choice();
            String series = byThreading && choice != null ? choice.describeThreads() : Threading.SEQUENTIAL.title();
            Spread time = row.time(brief ? 1e3 : 1e6);
            data.add(time.median(), time.deviation(), series, row.label());
        }
        StatisticalBarRenderer bars = new StatisticalBarRenderer();
        bars.setErrorIndicatorPaint(Palette.TEXT.color());
        bars.setItemMargin(0.05);
        bars.setMaximumBarWidth(0.07);
        for (int i = 0; i < data.getRowCount(); i++) {
            bars.setSeriesPaint(i, SERIES.get(i).color());
        }
        CategoryAxis labels = styled(new CategoryAxis());
        labels.setMaximumCategoryLabelWidthRatio(0.55f);
        labels.setLowerMargin(0.01);
        labels.setUpperMargin(0.01);
        CategoryPlot plot = new CategoryPlot(
                data, labels, styled(new NumberAxis((brief ? "µs" : "ms") + "; shorter is faster")), bars);
        plot.setOrientation(PlotOrientation.HORIZONTAL);
        plot.setRangeGridlinePaint(Palette.LINE.color());
        plot.setRangeGridlineStroke(new BasicStroke());
        return chartOf(plot, byThreading);
    }

    private static JFreeChart chartOf(Plot plot, boolean legend) {
        plot.setBackgroundPaint(null);
        plot.setOutlineVisible(false);
        JFreeChart chart = new JFreeChart(null, font(), plot, legend);
        chart.setBackgroundPaint(null);
        chart.setTextAntiAlias(RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
        if (legend) {
            chart.getLegend().setBackgroundPaint(null);
            chart.getLegend().setItemFont(font());
            chart.getLegend().setItemPaint(Palette.TEXT.color());
        }
        return chart;
    }

    private static <A extends Axis> A styled(A axis) {
        axis.setLabelFont(font());
        axis.setLabelPaint(Palette.MUTED.color());
        axis.setTickLabelFont(font());
        axis.setTickLabelPaint(Palette.TEXT.color());
        axis.setAxisLinePaint(Palette.LINE.color());
        axis.setTickMarksVisible(false);
        return axis;
    }

    private static Font font() {
        return UIManager.getFont("small.font");
    }
}
