package org.tercet.app.ui.theme;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import javax.swing.DefaultListCellRenderer;
import javax.swing.JButton;
import javax.swing.JCheckBox;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.JTable;
import javax.swing.JToolTip;
import javax.swing.SwingUtilities;
import javax.swing.plaf.basic.BasicHTML;
import javax.swing.table.DefaultTableCellRenderer;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class PlainTextTest {
    private static final String MARKUP = "<html><b>bold</b>";

    @ParameterizedTest
    @EnumSource(Theme.class)
    void noKindOfComponentRendersMarkup(Theme theme) throws Exception {
        SwingUtilities.invokeAndWait(() -> {
            theme.apply();
            JToolTip tip = new JLabel().createToolTip();
            tip.setTipText(MARKUP);
            List<JComponent> components = List.of(
                    new JLabel(MARKUP),
                    new JButton(MARKUP),
                    new JCheckBox(MARKUP),
                    tip,
                    (JComponent) new DefaultListCellRenderer()
                            .getListCellRendererComponent(new JList<>(), MARKUP, 0, false, false),
                    (JComponent) new DefaultTableCellRenderer()
                            .getTableCellRendererComponent(new JTable(1, 1), MARKUP, false, false, 0, 0));
            assertThat(components).noneMatch(PlainTextTest::rendersHtml);

            theme.other().apply();
            components.forEach(JComponent::updateUI);
            assertThat(components).noneMatch(PlainTextTest::rendersHtml);

            JLabel control = new JLabel();
            control.putClientProperty("html.disable", false);
            control.setText(MARKUP);
            assertThat(rendersHtml(control)).isTrue();
        });
    }

    private static boolean rendersHtml(JComponent component) {
        return component.getClientProperty(BasicHTML.propertyKey) != null;
    }
}
