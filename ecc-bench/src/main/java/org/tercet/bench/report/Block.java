package org.tercet.bench.report;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.tercet.bench.stats.Estimate;

/** A part of a section. Tables and charts start empty and are filled row by row. */
public sealed interface Block {
    /** How far a table travels. Each place also has the tables of those after it. */
    enum Shown {
        IN_REPORT,
        IN_MANUAL,
        IN_README
    }

    /**
     * Figures in rows and columns.
     *
     * @param note how to read it; may be empty
     */
    record Table(String title, String note, List<String> header, List<List<Cell>> rows, Shown shown) implements Block {
        public static Table of(String title, String note, String... header) {
            return new Table(title, note, List.of(header), new ArrayList<>(), Shown.IN_REPORT);
        }

        public Table shown(Shown where) {
            return new Table(title, note, header, rows, where);
        }

        /** Takes figures as cells, and anything else as text. A row whose figures are all missing is left out. */
        public void add(Object... cells) {
            addAll(Arrays.asList(cells));
        }

        public void addAll(List<?> cells) {
            if (cells.size() != header.size()) {
                throw new IllegalArgumentException(title + " has " + header.size() + " columns, not " + cells.size());
            }
            List<?> figures = cells.stream().filter(Cell.class::isInstance).toList();
            if (figures.isEmpty() || !figures.stream().allMatch(Cell.EMPTY::equals)) {
                rows.add(cells.stream()
                        .map(cell -> cell instanceof Cell ready ? ready : Cell.plain(cell))
                        .toList());
            }
        }

        Table withoutEmptyColumns() {
            List<Integer> kept = IntStream.range(0, header.size())
                    .filter(column ->
                            rows.stream().anyMatch(row -> !row.get(column).equals(Cell.EMPTY)))
                    .boxed()
                    .toList();
            return new Table(
                    title,
                    note,
                    kept.stream().map(header::get).toList(),
                    rows.stream()
                            .map(row -> kept.stream().map(row::get).toList())
                            .toList(),
                    shown);
        }
    }

    /**
     * Speed-ups as bars, which go right from 1× for faster and left for slower.
     *
     * @param sentence what the chart shows, in words; may be empty
     */
    record Chart(String title, String sentence, List<Bar> bars) implements Block {
        /** One that is not {@code measured} is a prediction or a paper's figure. */
        public record Bar(String group, String label, Estimate speedUp, boolean measured) {}

        public static Chart of(String title, String sentence) {
            return new Chart(title, sentence, new ArrayList<>());
        }

        /** A missing figure is left out. */
        public void add(String group, String label, Estimate speedUp) {
            if (!speedUp.isMissing()) {
                bars.add(new Bar(group, label, speedUp, true));
            }
        }

        public void addForComparison(String group, String label, double speedUp) {
            if (!Double.isNaN(speedUp)) {
                bars.add(new Bar(group, label, Estimate.withoutInterval(speedUp), false));
            }
        }

        boolean hasMeasurements() {
            return bars.stream().anyMatch(Bar::measured);
        }
    }
}
