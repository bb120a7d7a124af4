package org.tercet.app.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tercet.app.ui.Hands.await;
import static org.tercet.app.ui.Hands.onEventThread;

import java.awt.Image;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.event.KeyEvent;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import javax.swing.JComponent;
import javax.swing.SwingUtilities;
import javax.swing.text.BadLocationException;
import javax.swing.text.JTextComponent;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.tercet.app.link.Address;
import org.tercet.app.link.Connection;
import org.tercet.app.link.Delivery;
import org.tercet.app.link.IncomingText;
import org.tercet.app.link.Party;
import org.tercet.app.peer.Destination;
import org.tercet.app.peer.Endpoint;
import org.tercet.app.peer.PeerEvents;
import org.tercet.app.store.Contact;
import org.tercet.app.store.Home;
import org.tercet.curve.Curve;
import org.tercet.key.EcPrivateKey;

/** One real window on a screen of 1024 by 600, and a contact that uses the link as the commands do. */
class ConversationViewTest {
    private static final String LONG = " wraps over several lines, because it goes on and on.".repeat(5);

    @TempDir
    Path folder;

    @RegisterExtension
    final Display display = new Display();

    private Machine machine;
    private Endpoint link;
    private Connection call;

    @BeforeEach
    void connect() throws IOException {
        EcPrivateKey friend = EcPrivateKey.generate(Curve.defaultCurve());
        Home home = Home.at(folder.resolve("home"));
        home.contacts().add(new Contact("Friend", friend.publicKey(), null));

        machine = display.open(folder, new Rectangle(1024, 600));
        link = new Endpoint(friend, anybody -> true, new PeerEvents() {
            @Override
            public void text(Connection connection, IncomingText text) {}
        });
        call = link.dial(Destination.of(Address.parse(machine.address())));
        machine.sees("Online · encrypted");
    }

    @AfterEach
    void hangUp() {
        if (link != null) {
            link.close();
        }
    }

    @Test
    void theNewestIsInViewAfterEachOfFiftyTextsAndAnOfferUnlessTheReaderHasScrolledUp() throws IOException {
        for (int i = 1; i <= 50; i++) {
            String text = "text " + i + (i > 40 ? "" : i % 7 == 0 ? LONG : i % 5 == 0 ? "\nsecond\nthird" : "");
            receive(text);
            machine.seesWhole(text);
        }
        assertThat(IntStream.rangeClosed(41, 50).mapToObj(i -> "text " + i)).allMatch(machine::showsWhole);
        Party.sendOne(call, Files.writeString(folder.resolve("offer.txt"), "offer"));
        machine.seesWhole("offer.txt");
        machine.seesWhole("Decline");
        await(() -> "all to count as read", () -> machine.window.getTitle().equals("Tercet"));

        machine.focus(machine.named(JTextComponent.class, "Message"));
        display.hands.press(KeyEvent.VK_PAGE_UP);
        display.hands.press(KeyEvent.VK_PAGE_UP);
        Point place = machine.placeOf("text 30\nsecond\nthird");
        for (int i = 51; i <= 70; i++) {
            receive("text " + i);
        }
        machine.seesWhole("20 new messages");
        machine.click("Keys");
        machine.click("Messages");
        receive("text 71");
        machine.seesWhole("21 new messages");
        assertThat(machine.placeOf("text 30\nsecond\nthird")).isEqualTo(place);
        assertThat(machine.showsWhole("text 71")).isFalse();
        assertThat(onEventThread(machine.window::getTitle)).isEqualTo("Tercet (21 unread)");

        machine.click("21 new messages");
        machine.seesWhole("text 71");
        machine.click("A file waits for your answer");
        machine.seesWhole("Decline");
    }

    @Test
    void showsWhatCameWhileAwayAndOtherScriptsAndWarnsOnClosingWhateverIsOpen() throws IOException {
        machine.click("Encrypt");
        List<Image> usualIcons = onEventThread(machine.window::getIconImages);
        for (int i = 1; i <= 15; i++) {
            receive("away " + i + LONG);
        }
        assertThat(onEventThread(machine.window::getTitle)).isEqualTo("Tercet (15 unread)");
        assertThat(onEventThread(machine.window::getIconImages)).isNotEqualTo(usualIcons);
        display.hands.press(KeyEvent.VK_CONTROL, KeyEvent.VK_1);
        machine.seesWhole("away 15" + LONG);
        await(() -> "the focus in the message box", machine.named(JTextComponent.class, "Message")::isFocusOwner);
        display.hands.press(KeyEvent.VK_CONTROL, KeyEvent.VK_1);
        display.hands.type("still here");
        machine.sees("still here");

        String wrapping = "שלום, מה שלומך? ".repeat(12);
        receive(wrapping);
        machine.seesWhole(wrapping);
        String hebrew = "שלום, Bob!";
        receive(hebrew);
        machine.seesWhole(hebrew);
        JTextComponent bubble = machine.showing(JTextComponent.class, hebrew);
        assertThat(onEventThread(() -> left(bubble, hebrew.length() - 1)))
                .as("the closing mark is at the far left")
                .isLessThan(onEventThread(() -> left(bubble, hebrew.indexOf('o'))));

        machine.fill("Message", "not sent");
        machine.click("Options");
        JComponent card = (JComponent) machine.named(JTextComponent.class, "Port to listen on")
                .getParent()
                .getParent();
        assertThat(onEventThread(() -> colourBeside(card, 0)))
                .as("the card's corner")
                .isEqualTo(onEventThread(() -> colourBeside(card, -3)));
        machine.click("Keep conversations");
        machine.click("Save");
        machine.click("Options");
        machine.askToClose();
        machine.sees("Conversations are not kept, so closing erases them");
        machine.click("Cancel");
        machine.sees("Keep conversations");
        machine.click("Cancel");
        machine.seesWhole("not sent");
    }

    @Test
    void bothSidesOfAConversationStandTogetherOnALargeScreen() {
        machine.enter("Message", "mine");
        receive("theirs");
        SwingUtilities.invokeLater(() -> machine.window.setSize(2560, 1440));
        await(() -> "the larger layout", () -> machine.window.getRootPane().getWidth() > 2500);
        machine.seesWhole("mine");
        machine.seesWhole("theirs");

        assertThat(machine.placeOf("mine").x - machine.placeOf("theirs").x).isBetween(300, 900);
    }

    @Test
    void theMenuRenamesTheContactAndDeletesTheConversation() throws IOException {
        receive("hello");
        machine.sees("hello");
        machine.click("More");
        machine.chooseFromMenu("Rename…");
        machine.enter("Name", "Colleague");
        await(() -> "the form to close", () -> !machine.window.getGlassPane().isVisible());
        machine.click("More");
        machine.chooseFromMenu("Delete the conversation…");
        machine.click("Delete");

        machine.sees("No messages yet");
        machine.seesNo("hello");
        assertThat(machine.home.contacts().list()).extracting(Contact::name).containsExactly("Colleague");
    }

    private void receive(String text) {
        assertThat(call.send(text).delivery().join()).isEqualTo(Delivery.DELIVERED);
    }

    private static double left(JTextComponent text, int position) {
        try {
            return text.modelToView2D(position).getX();
        } catch (BadLocationException e) {
            throw new AssertionError(e);
        }
    }

    /** The colour that the window has on the diagonal through a component's top left corner. */
    private static int colourBeside(JComponent component, int offset) {
        JComponent root = component.getRootPane();
        BufferedImage picture = new BufferedImage(root.getWidth(), root.getHeight(), BufferedImage.TYPE_INT_RGB);
        root.paint(picture.getGraphics());
        Point point = SwingUtilities.convertPoint(component, offset, offset, root);
        return picture.getRGB(point.x, point.y);
    }
}
