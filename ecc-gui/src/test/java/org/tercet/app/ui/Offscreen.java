package org.tercet.app.ui;

import java.awt.Component;
import java.awt.Container;
import java.util.Arrays;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.JRootPane;
import org.tercet.app.ui.theme.Theme;

/** A view that is laid out at a given size, in no window, and so needs no display. */
public final class Offscreen<V extends JComponent> {
    public final V view;
    private final JRootPane root;

    public Offscreen(int width, int height, Supplier<V> builder) {
        view = ask(() -> {
            Theme.LIGHT.apply();
            return builder.get();
        });
        root = ask(JRootPane::new);
        act(() -> {
            root.getContentPane().add(view);
            root.setSize(width, height);
        });
    }

    /** Does something on the event thread, and lays the view out again. */
    public void act(Runnable action) {
        ask(() -> {
            action.run();
            return action;
        });
        // Wrapped text asks for a second layout once it knows its width.
        for (int pass = 0; pass < 3; pass++) {
            ask(() -> {
                descendants(root).forEach(Component::invalidate);
                descendants(root).forEach(Component::doLayout);
                return root;
            });
        }
    }

    public <T> T ask(Supplier<T> question) {
        return Hands.onEventThread(question);
    }

    public void await(String what, BooleanSupplier condition) {
        Hands.await(() -> what, condition);
    }

    /** The components of this type that are not hidden. */
    public <C> List<C> showing(Class<C> type) {
        return descendants(root)
                .filter(Offscreen::isVisible)
                .filter(type::isInstance)
                .map(type::cast)
                .toList();
    }

    private static boolean isVisible(Component component) {
        return component == null || (component.isVisible() && isVisible(component.getParent()));
    }

    static Stream<Component> descendants(Component root) {
        Component[] children = root instanceof Container container ? container.getComponents() : new Component[0];
        return Stream.concat(Stream.of(root), Arrays.stream(children).flatMap(Offscreen::descendants));
    }
}
