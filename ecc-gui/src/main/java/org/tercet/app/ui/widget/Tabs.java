package org.tercet.app.ui.widget;

import com.formdev.flatlaf.FlatClientProperties;
import java.awt.BorderLayout;
import java.awt.Insets;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JTabbedPane;

/** Tabs whose contents are built when they are first shown. */
public final class Tabs extends JTabbedPane {
    private final List<Supplier<JComponent>> builders = new ArrayList<>();

    public Tabs(String name) {
        Widgets.named(this, name);
        putClientProperty(FlatClientProperties.TABBED_PANE_TAB_AREA_INSETS, new Insets(0, 16, 0, 16));
        addChangeListener(event -> {
            if (getSelectedComponent() instanceof JPanel holder && holder.getComponentCount() == 0) {
                holder.add(builders.get(getSelectedIndex()).get());
            }
        });
    }

    public Tabs with(String title, Supplier<JComponent> builder) {
        builders.add(builder);
        addTab(title, new JPanel(new BorderLayout()));
        return this;
    }
}
