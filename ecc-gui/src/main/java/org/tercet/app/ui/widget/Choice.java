package org.tercet.app.ui.widget;

import java.awt.Component;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import javax.swing.DefaultComboBoxModel;
import javax.swing.DefaultListCellRenderer;
import javax.swing.JComboBox;
import javax.swing.JList;
import org.jspecify.annotations.Nullable;

/** A drop-down list of typed values, each shown by its title. */
public final class Choice<T> extends JComboBox<T> {
    private static final int MAX_ROWS = 16;

    private List<T> options = List.of();

    public Choice(String name, List<T> options, Function<T, String> title) {
        Widgets.named(this, name);
        setMaximumRowCount(MAX_ROWS);
        setRenderer(new DefaultListCellRenderer() {
            @Override
            public Component getListCellRendererComponent(
                    JList<?> list, @Nullable Object value, int index, boolean selected, boolean focused) {
                String text = find(value).map(title).orElse(" ");
                return super.getListCellRendererComponent(list, text, index, selected, focused);
            }
        });
        // A narrow window may cut a long title.
        addItemListener(
                event -> setToolTipText(find(getSelectedItem()).map(title).orElse(null)));
        setOptions(options);
    }

    /** Keeps the selection if it is still among them. */
    public void setOptions(List<T> next) {
        if (!options.equals(next)) {
            Object selected = getSelectedItem();
            options = List.copyOf(next);
            DefaultComboBoxModel<T> model = new DefaultComboBoxModel<>();
            model.addAll(options);
            model.setSelectedItem(
                    find(selected).or(() -> options.stream().findFirst()).orElse(null));
            setModel(model);
        }
    }

    /** Throws if there are no options. */
    public T value() {
        return find(getSelectedItem()).orElseThrow();
    }

    private Optional<T> find(@Nullable Object value) {
        return options.stream().filter(option -> option.equals(value)).findFirst();
    }
}
