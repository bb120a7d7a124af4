package org.tercet.app.ui;

import static org.junit.jupiter.api.Assertions.fail;

import java.awt.AWTEvent;
import java.awt.AWTException;
import java.awt.Component;
import java.awt.EventQueue;
import java.awt.KeyboardFocusManager;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.Robot;
import java.awt.Toolkit;
import java.awt.datatransfer.StringSelection;
import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.awt.event.MouseEvent;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import javax.swing.JComponent;
import javax.swing.SwingUtilities;
import javax.swing.ToolTipManager;

/** The display's real mouse and keyboard. Each gesture returns once the window has had its last event. */
final class Hands {
    private static final Duration PATIENCE = Duration.ofSeconds(90);
    private static final Duration POLL = Duration.ofMillis(25);

    private static final Events EVENTS = new Events();

    private final Robot robot = new Robot();

    static {
        Toolkit.getDefaultToolkit().getSystemEventQueue().push(EVENTS);
    }

    Hands() throws AWTException {
        // A tool tip appears whenever the machine stalls. It would cover the next target, and take an Escape.
        ToolTipManager.sharedInstance().setEnabled(false);
    }

    static <T> T onEventThread(Supplier<T> question) {
        return CompletableFuture.supplyAsync(question, SwingUtilities::invokeLater)
                .join();
    }

    static <T> T awaitValue(Supplier<String> what, Supplier<Optional<T>> question) {
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        while (System.nanoTime() - deadline < 0) {
            Optional<T> answer = onEventThread(question);
            if (answer.isPresent()) {
                return answer.get();
            }
            LockSupport.parkNanos(POLL.toNanos());
        }
        return fail("Waited in vain for " + onEventThread(what));
    }

    static void await(Supplier<String> what, BooleanSupplier condition) {
        awaitValue(what, () -> condition.getAsBoolean() ? Optional.of(true) : Optional.empty());
    }

    /** Clicks where the component has come to rest, and again if a new layout took it from under the pointer. */
    void click(JComponent target) {
        click(target, InputEvent.BUTTON1_DOWN_MASK);
    }

    void click(JComponent target, int button) {
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        while (System.nanoTime() - deadline < 0) {
            Point centre = restingCentre(target);
            int before = EVENTS.releases.get();
            EVENTS.target = target;
            EVENTS.lastPress = null;
            robot.mouseMove(centre.x, centre.y);
            robot.mousePress(button);
            try {
                // As under a finger, the press moves the focus before the release acts.
                await(() -> "a press to arrive", () -> EVENTS.lastPress != null);
            } finally {
                robot.mouseRelease(button);
            }
            await(() -> "a click to arrive", () -> EVENTS.releases.get() > before);
            if (!EVENTS.missed) {
                return;
            }
        }
        fail(EVENTS.lastPress + " missed " + target);
    }

    private static Point restingCentre(JComponent target) {
        Point[] last = {null};
        int[] polls = {0};
        return awaitValue(() -> "a place on the screen for " + target, () -> {
            target.scrollRectToVisible(new Rectangle(target.getSize()));
            Rectangle visible = target.getVisibleRect();
            if (!target.isShowing() || !target.isEnabled() || visible.isEmpty()) {
                return Optional.empty();
            }
            Point centre = new Point((int) visible.getCenterX(), (int) visible.getCenterY());
            SwingUtilities.convertPointToScreen(centre, target);
            polls[0] = centre.equals(last[0]) ? polls[0] + 1 : 0;
            last[0] = centre;
            return polls[0] >= 3 ? Optional.of(centre) : Optional.empty();
        });
    }

    /** Presses the keys in order and lets them go in reverse. */
    void press(int... keys) {
        EVENTS.lastKey = KeyEvent.VK_UNDEFINED;
        for (int key : keys) {
            robot.keyPress(key);
        }
        for (int i = keys.length - 1; i >= 0; i--) {
            robot.keyRelease(keys[i]);
        }
        // The release is no sign to wait for: it is dropped if the key has removed the component with the focus.
        await(() -> "a key to arrive", () -> EVENTS.lastKey == keys[keys.length - 1]);
    }

    /** Types lower-case letters, digits, spaces and dots key by key, and pastes anything else. */
    void type(String text) {
        if (text.matches("[a-z0-9 .]*")) {
            text.chars().forEach(character -> press(KeyEvent.getExtendedKeyCodeForChar(character)));
        } else {
            Toolkit.getDefaultToolkit().getSystemClipboard().setContents(new StringSelection(text), null);
            press(KeyEvent.VK_CONTROL, KeyEvent.VK_V);
        }
    }

    /** Notes what arrives, and drops a click that would miss its target, so that it presses nothing else. */
    private static final class Events extends EventQueue {
        final AtomicInteger releases = new AtomicInteger();
        volatile JComponent target;
        volatile MouseEvent lastPress;
        volatile boolean missed;
        volatile int lastKey;

        Events() {
            // A key may be held back until the focus has moved, and a dispatcher sees it only after that.
            KeyboardFocusManager.getCurrentKeyboardFocusManager().addKeyEventDispatcher(key -> {
                lastKey = key.getID() == KeyEvent.KEY_PRESSED ? key.getKeyCode() : lastKey;
                return false;
            });
        }

        @Override
        protected void dispatchEvent(AWTEvent event) {
            int id = event.getID();
            if (id == MouseEvent.MOUSE_PRESSED && target != null) {
                lastPress = (MouseEvent) event;
                missed = !hits(lastPress);
            } else if (id == MouseEvent.MOUSE_RELEASED) {
                releases.incrementAndGet();
            }
            if (!(missed && id >= MouseEvent.MOUSE_CLICKED && id <= MouseEvent.MOUSE_RELEASED)) {
                super.dispatchEvent(event);
            }
        }

        private boolean hits(MouseEvent press) {
            Component under = SwingUtilities.getDeepestComponentAt(press.getComponent(), press.getX(), press.getY());
            return target.isEnabled() && under != null && SwingUtilities.isDescendingFrom(under, target);
        }
    }
}
