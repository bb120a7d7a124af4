package org.tercet.app.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tercet.app.ui.Hands.await;
import static org.tercet.app.ui.Hands.awaitValue;
import static org.tercet.app.ui.Hands.onEventThread;

import com.formdev.flatlaf.FlatClientProperties;
import java.awt.Component;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.Window;
import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.awt.event.WindowEvent;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javax.swing.AbstractButton;
import javax.swing.JButton;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.JProgressBar;
import javax.swing.JScrollBar;
import javax.swing.JSlider;
import javax.swing.JSpinner;
import javax.swing.JTabbedPane;
import javax.swing.JTable;
import javax.swing.JTextField;
import javax.swing.MenuSelectionManager;
import javax.swing.SwingUtilities;
import javax.swing.plaf.basic.BasicHTML;
import javax.swing.text.JTextComponent;
import org.tercet.app.store.Home;
import org.tercet.app.ui.theme.Theme;
import org.tercet.app.ui.widget.Background;
import org.tercet.app.ui.widget.Sheet;
import org.tercet.app.workspace.Workspace;

/** A real window with a home folder of its own, worked as a person would: by what it shows. */
final class Machine implements AutoCloseable {
    final Home home;
    final Path downloads;
    final MainWindow window;
    private final Hands hands;

    Machine(Hands hands, Path folder, Rectangle bounds) throws IOException {
        this.hands = hands;
        home = Home.at(folder.resolve("home"));
        downloads = folder.resolve("Downloads");
        Workspace workspace = new Workspace(home, Background.WORKERS);
        window = onEventThread(() -> {
            Theme.of(workspace.preferences().isDark()).apply();
            MainWindow opened = new MainWindow(workspace, () -> {});
            opened.setBounds(bounds);
            opened.setVisible(true);
            return opened;
        });
        // A new window takes the focus, which must not happen later, while another is being typed in.
        await(() -> "the new window to have the focus", window::isFocused);
    }

    String fingerprint() throws IOException {
        return home.identity().publicKey().fingerprint();
    }

    /** Clicks the last button that has this caption or name, which in a conversation is the newest. */
    void click(String caption) {
        hands.click(find(
                AbstractButton.class,
                caption,
                button ->
                        button.isEnabled() && (caption.equals(button.getText()) || caption.equals(button.getName()))));
    }

    /** Replaces the text of a field, and leaves the focus there. */
    void fill(String name, String text) {
        JTextComponent field = named(JTextComponent.class, name);
        focus(field);
        overwrite(field, text);
    }

    private void overwrite(JTextComponent field, String text) {
        hands.press(KeyEvent.VK_CONTROL, KeyEvent.VK_A);
        hands.press(KeyEvent.VK_BACK_SPACE);
        hands.type(text);
        await(
                () -> text + " but found " + field.getText(),
                () -> field.getText().equals(text));
    }

    void enter(String name, String text) {
        fill(name, text);
        hands.press(KeyEvent.VK_ENTER);
    }

    /** Types wherever the window has put the focus, as soon as that is a box for text. */
    void writeAndEnter(String text) {
        await(
                () -> "the focus in a box",
                () -> window.getFocusOwner() instanceof JTextComponent box && box.isEditable());
        hands.type(text);
        hands.press(KeyEvent.VK_ENTER);
    }

    /** Clicks the first row of a list, once it has one. */
    void pickFirst(String name) {
        JList<?> list = named(JList.class, name);
        await(() -> "a row in " + name, () -> list.getModel().getSize() > 0);
        hands.click(list);
        await(() -> "a choice in " + name, () -> list.getSelectedIndex() == 0);
    }

    /** Chooses from the menu that the right button opens on a text. */
    void chooseFromMenu(String text, String item) {
        hands.click(showing(JTextComponent.class, text), InputEvent.BUTTON3_DOWN_MASK);
        chooseFromMenu(item);
    }

    /** Chooses from the menu that is opening. */
    void chooseFromMenu(String item) {
        hands.click(awaitValue(
                () -> item,
                () -> Arrays.stream(MenuSelectionManager.defaultManager().getSelectedPath())
                        .flatMap(menu -> showing(menu.getComponent()))
                        .filter(component -> item.equals(text(component)))
                        .map(JComponent.class::cast)
                        .findFirst()));
    }

    void focus(JComponent component) {
        hands.click(component);
        await(() -> "the focus on " + component, component::isFocusOwner);
    }

    /** Moves the focus without a click. */
    private static void reach(JComponent component) {
        await(() -> "the focus on " + component, () -> {
            component.requestFocus();
            return component.isFocusOwner();
        });
    }

    /** Presses a button by the keyboard. A click can act before its button has the focus. */
    void pressWithSpace(JButton button) {
        reach(button);
        hands.press(KeyEvent.VK_SPACE);
    }

    /** Goes to a tab by the keyboard. */
    void tab(String tabs, int index) {
        JTabbedPane pane = named(JTabbedPane.class, tabs);
        reach(pane);
        while (onEventThread(pane::getSelectedIndex) != index) {
            hands.press(KeyEvent.VK_RIGHT);
        }
    }

    /** Answers the file chooser by the keyboard, since with no window manager Java may misjudge a dialog's place. */
    void chooseFile(Path file) {
        JTextField name = awaitValue(
                () -> "a file chooser",
                () -> Arrays.stream(window.getOwnedWindows())
                        .flatMap(Machine::showing)
                        .filter(JTextField.class::isInstance)
                        .map(JTextField.class::cast)
                        .findFirst());
        reach(name);
        overwrite(name, file.toString());
        hands.press(KeyEvent.VK_ENTER);
        await(() -> "the file chooser to close", () -> !name.isShowing());
    }

    /** The address that the window shows, once it listens. */
    String address() {
        sees("Listening at ");
        return textOf("Status").substring("Listening at ".length());
    }

    void askToClose() {
        SwingUtilities.invokeLater(() -> window.dispatchEvent(new WindowEvent(window, WindowEvent.WINDOW_CLOSING)));
    }

    String textOf(String name) {
        JTextComponent box = named(JTextComponent.class, name);
        await(() -> "text in " + name, () -> !box.getText().isEmpty());
        return onEventThread(box::getText);
    }

    /** Waits until some text in the window contains this. */
    void sees(String part) {
        await(() -> "\"" + part + "\" among " + texts(), () -> texts().stream().anyMatch(text -> text.contains(part)));
    }

    void seesNo(String part) {
        assertThat(onEventThread(this::texts)).noneMatch(text -> text.contains(part));
    }

    /** Waits until exactly this text stands in view, with no part of it scrolled away. */
    void seesWhole(String text) {
        await(() -> "all of \"" + text + "\" in view among " + texts(), () -> isWhole(text));
    }

    boolean showsWhole(String text) {
        return onEventThread(() -> isWhole(text));
    }

    private boolean isWhole(String text) {
        return showing(window)
                .filter(component -> text.equals(text(component)))
                .map(JComponent.class::cast)
                .anyMatch(shown -> shown.isValid()
                        && shown.getHeight() >= shown.getPreferredSize().height
                        && shown.getVisibleRect().getSize().equals(shown.getSize()));
    }

    /** Where a text is, or would be if it were not scrolled away. */
    Point placeOf(String text) {
        return onEventThread(showing(JComponent.class, text)::getLocationOnScreen);
    }

    <C extends JComponent> C showing(Class<C> type, String text) {
        return find(type, text, component -> text.equals(text(component)));
    }

    /** On the event thread. */
    boolean shows(String exactText) {
        return texts().contains(exactText);
    }

    long count(String exactText) {
        return onEventThread(() -> texts().stream().filter(exactText::equals).count());
    }

    /** The controls and bubbles, hidden ones too, for which a screen reader would have no name. */
    List<String> nameless() {
        return onEventThread(() -> Offscreen.descendants(window)
                .filter(JComponent.class::isInstance)
                .map(JComponent.class::cast)
                .filter(Machine::needsName)
                .filter(control -> Objects.requireNonNullElse(
                                control.getAccessibleContext().getAccessibleName(), "")
                        .isBlank())
                .map(control -> control.getClass().getName() + " in "
                        + control.getParent().getClass().getName() + " " + text(control))
                .toList());
    }

    private static boolean needsName(JComponent component) {
        if (Stream.of(JScrollBar.class, JComboBox.class, JSpinner.class)
                .anyMatch(whole -> SwingUtilities.getAncestorOfClass(whole, component) != null)) {
            return false;
        }
        boolean bubble = Set.of("incoming", "outgoing")
                .contains(String.valueOf(component.getClientProperty(FlatClientProperties.STYLE_CLASS)));
        // A button may get its caption only when it appears.
        return bubble
                || (component instanceof AbstractButton && component.isVisible())
                || (component instanceof JTextComponent && component.isFocusable())
                || (component instanceof JPanel
                        && component.getMouseListeners().length > 0
                        && component.getToolTipText() == null
                        && !(component instanceof Sheet))
                || Stream.of(
                                JList.class,
                                JTable.class,
                                JComboBox.class,
                                JSpinner.class,
                                JSlider.class,
                                JTabbedPane.class,
                                JProgressBar.class)
                        .anyMatch(type -> type.isInstance(component));
    }

    /** The components for which Swing has built an HTML view. */
    List<JComponent> renderingHtml() {
        return onEventThread(() -> Offscreen.descendants(window)
                .filter(component ->
                        component instanceof JComponent swing && swing.getClientProperty(BasicHTML.propertyKey) != null)
                .map(JComponent.class::cast)
                .toList());
    }

    <C extends JComponent> C named(Class<C> type, String name) {
        return find(type, name, component -> name.equals(component.getName()));
    }

    private <C extends JComponent> C find(Class<C> type, String what, Predicate<C> test) {
        return awaitValue(
                () -> what + " among " + texts(),
                () -> showing(window.getGlassPane().isVisible() ? window.getGlassPane() : window)
                        .filter(type::isInstance)
                        .map(type::cast)
                        .filter(test)
                        .reduce((earlier, later) -> later));
    }

    private List<String> texts() {
        return showing(window)
                .map(Machine::text)
                .filter(text -> text != null && !text.isEmpty())
                .toList();
    }

    private static String text(Component component) {
        if (component instanceof JLabel label) {
            return label.getText();
        }
        if (component instanceof AbstractButton button) {
            return button.getText();
        }
        return component instanceof JTextComponent box ? box.getText() : null;
    }

    private static Stream<Component> showing(Component root) {
        return Offscreen.descendants(root).filter(Component::isShowing);
    }

    @Override
    public void close() {
        onEventThread(() -> {
            Arrays.stream(window.getOwnedWindows()).forEach(Window::dispose);
            window.close();
            return window;
        });
        // The last writes of the conversations must be over before the folder goes.
        var written = new CompletableFuture<Object>();
        Background.runInOrder(() -> window, written::complete, written::completeExceptionally);
        written.join();
    }
}
