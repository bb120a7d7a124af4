package org.tercet.app.ui.widget;

import static org.assertj.core.api.Assertions.assertThat;

import javax.swing.JButton;
import javax.swing.JPanel;
import org.junit.jupiter.api.Test;
import org.tercet.app.ui.Offscreen;

class SheetTest {
    @Test
    void anErrorInItsWorkIsShownAndTheSheetCanStillBeCancelled() {
        Offscreen<JPanel> screen = new Offscreen<>(1024, 600, JPanel::new);
        Sheet sheet = screen.ask(() -> new Sheet(screen.view, "Title", "Go", accepted -> {}));
        screen.act(() -> {
            sheet.open();
            sheet.attempt(
                    () -> {
                        throw new StackOverflowError();
                    },
                    result -> {});
        });

        screen.await("its buttons", () -> screen.showing(JButton.class).stream().allMatch(JButton::isEnabled));
        assertThat(screen.ask(() -> screen.showing(Paragraph.class).get(0).getText()))
                .isEqualTo(Wording.explain(new StackOverflowError()));
        screen.act(() -> screen.showing(JButton.class).get(0).doClick(0));
        assertThat(screen.ask(() -> Sheet.isOpenOver(screen.view))).isFalse();
    }
}
