package org.tercet.app.ui.lab;

import com.formdev.flatlaf.util.UIScale;
import java.awt.FontMetrics;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.swing.JTable;
import javax.swing.KeyStroke;
import javax.swing.ListSelectionModel;
import javax.swing.table.DefaultTableCellRenderer;
import javax.swing.table.DefaultTableModel;
import org.tercet.app.ui.theme.Style;
import org.tercet.app.ui.widget.Widgets;

/** A table to read and copy. Each column gets the room that its texts need. */
final class TextTable extends JTable {
    private static final int CELL_PADDING = 10;

    private final int wordColumns;
    private List<List<String>> lines = List.of();

    /** The columns after the first {@code wordColumns} hold figures, and are aligned to the right. */
    TextTable(String name, int wordColumns) {
        this.wordColumns = wordColumns;
        Widgets.named(this, name);
        Style.apply(this, Style.SMALL);
        Style.apply(getTableHeader(), Style.SMALL);
        Widgets.releaseTabKey(this);
        setDefaultEditor(Object.class, null);
        setFillsViewportHeight(true);
        getTableHeader().setReorderingAllowed(false);
    }

    void show(List<String> columns, List<List<String>> rows) {
        lines = Stream.concat(Stream.of(columns), rows.stream()).toList();
        setModel(new DefaultTableModel(rows.stream().map(List::toArray).toArray(Object[][]::new), columns.toArray()));
        DefaultTableCellRenderer figures = new DefaultTableCellRenderer();
        figures.setHorizontalAlignment(DefaultTableCellRenderer.RIGHT);
        FontMetrics metrics = getFontMetrics(getFont());
        for (int i = 0; i < columns.size(); i++) {
            int widest = 0;
            for (List<String> line : lines) {
                widest = Math.max(widest, metrics.stringWidth(line.get(i)));
            }
            getColumnModel().getColumn(i).setPreferredWidth(widest + UIScale.scale(CELL_PADDING));
            getColumnModel().getColumn(i).setCellRenderer(i < wordColumns ? null : figures);
        }
    }

    /** A click or Enter hands over the text that the selected row has in this column. */
    void onPick(int column, Consumer<String> listener) {
        setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
        Runnable pick = () -> {
            if (getSelectedRow() >= 0) {
                listener.accept(lines.get(getSelectedRow() + 1).get(column));
            }
        };
        Widgets.onKey(this, WHEN_FOCUSED, KeyStroke.getKeyStroke("ENTER"), pick);
        addMouseListener(new MouseAdapter() {
            @Override
            public void mouseReleased(MouseEvent event) {
                pick.run();
            }
        });
    }

    /** With tabs between the cells, which word processors and spreadsheets paste as a table. */
    String toText() {
        return lines.stream().map(line -> String.join("\t", line) + "\n").collect(Collectors.joining());
    }
}
