package org.tercet.app.ui;

import java.awt.Taskbar;
import java.util.List;
import javax.swing.JFrame;
import org.tercet.app.conversation.Conversation;
import org.tercet.app.ui.theme.Logo;

/** Tells a person who is looking elsewhere that something waits: by the title, the icon and the task bar. */
final class Attention {
    private final JFrame window;
    private boolean flagged;
    private int lastLoad;
    /** The person is called once for each time that they are away. */
    private boolean called;

    Attention(JFrame window) {
        this.window = window;
        window.setIconImages(Logo.images(false));
    }

    void follow(List<Conversation> conversations) {
        int unread = conversations.stream().mapToInt(Conversation::unread).sum();
        boolean waiting = conversations.stream()
                .anyMatch(peer -> peer.needsAttention() || peer.invitation().isPresent());
        boolean away = !window.isActive();
        String title = MainWindow.TITLE
                + (unread > 0 ? " (" + unread + " unread)" : waiting && away ? " (waiting for you)" : "");
        if (!title.equals(window.getTitle())) {
            window.setTitle(title);
        }
        if (flagged != waiting) {
            flagged = waiting;
            window.setIconImages(Logo.images(waiting));
        }
        int load = unread + (waiting ? 1 : 0);
        if (away && load > lastLoad && !called) {
            called = true;
            call();
        }
        called &= away;
        lastLoad = load;
    }

    /** None of these takes the focus. Java cannot flash a Linux task bar, so there it rings the bell. */
    private void call() {
        if (supports(Taskbar.Feature.USER_ATTENTION_WINDOW)) {
            Taskbar.getTaskbar().requestWindowUserAttention(window);
        } else if (supports(Taskbar.Feature.USER_ATTENTION)) {
            Taskbar.getTaskbar().requestUserAttention(true, false);
        } else {
            window.getToolkit().beep();
        }
    }

    private static boolean supports(Taskbar.Feature feature) {
        return Taskbar.isTaskbarSupported() && Taskbar.getTaskbar().isSupported(feature);
    }
}
