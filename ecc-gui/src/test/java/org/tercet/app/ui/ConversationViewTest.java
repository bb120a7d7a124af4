package org.tercet.app.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tercet.app.ui.Hands.await;
import static org.tercet.app.ui.Hands.onEventThread;

import java.awt.Image;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.Toolkit;
import java.awt.datatransfer.DataFlavor;
import java.awt.datatransfer.Transferable;
import java.awt.datatransfer.UnsupportedFlavorException;
import java.awt.event.KeyEvent;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.UUID;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.JTabbedPane;
import javax.swing.SwingUtilities;
import javax.swing.TransferHandler;
import javax.swing.text.BadLocationException;
import javax.swing.text.JTextComponent;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.tercet.app.link.Address;
import org.tercet.app.link.Connection;
import org.tercet.app.link.Delivery;
import org.tercet.app.link.IncomingText;
import org.tercet.app.link.OutgoingText;
import org.tercet.app.link.Party;
import org.tercet.app.link.transfer.FileSet;
import org.tercet.app.link.transfer.IncomingFile;
import org.tercet.app.link.transfer.Transfers;
import org.tercet.app.peer.Destination;
import org.tercet.app.peer.Endpoint;
import org.tercet.app.peer.PeerEvents;
import org.tercet.app.store.Contact;
import org.tercet.app.store.Home;
import org.tercet.curve.Curve;
import org.tercet.key.EcPrivateKey;

/** One real window on a screen of 1024 by 600, and a contact that uses the link as the commands do. */
@Tag("slow")
class ConversationViewTest {
    private static final String LONG = " wraps over several lines, because it goes on and on.".repeat(5);

    @TempDir
    Path folder;

    @RegisterExtension
    final Display display = new Display();

    private final List<IncomingFile> offers = new CopyOnWriteArrayList<>();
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

            @Override
            public void fileOffered(Connection connection, IncomingFile file) {
                offers.add(file);
            }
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

    @Test
    void whatIsChosenPastedOrDroppedWaitsInTheComposerUntilSend() throws IOException {
        Path photos = Files.createDirectory(folder.resolve("photos"));
        receive("drop on me");
        machine.click("Files…");
        machine.chooseFile(photos);
        machine.seesWhole("photos");
        paste(
                DataFlavor.javaFileListFlavor,
                List.of(Files.writeString(folder.resolve("wrong.txt"), "x").toFile()));
        machine.click("Remove wrong.txt");
        paste(DataFlavor.imageFlavor, new BufferedImage(60, 40, BufferedImage.TYPE_INT_RGB));
        machine.sees("Picture 2");
        for (JComponent target : List.of(
                machine.showing(JTextComponent.class, "drop on me"),
                machine.named(JList.class, "Conversations"),
                machine.showing(JButton.class, "Lab"))) {
            Path file = Files.createTempFile(folder, "dropped", ".txt");
            drop(file, target);
            machine.sees(file.getFileName().toString());
        }
        receive("a round trip later");
        assertThat(offers).isEmpty();
        machine.askToClose();
        machine.sees("You have attached something");
        machine.click("Cancel");

        machine.click("Send");

        await(() -> "two offers", () -> offers.size() == 2);
        assertThat(offers)
                .flatExtracting(IncomingFile::names)
                .hasSize(5)
                .contains("photos/")
                .doesNotContain("wrong.txt")
                .anyMatch(name -> name.matches("Picture .*\\.png"));
    }

    @Test
    void codeKeepsItsLinesALongTextIsReadWholeAndALinkShowsWhereItLeads() {
        String code = "def f(x):\n\tif x:\n\t\tfor y in x:\n\t\t\tprint(y, x)\n\treturn x";
        receive(code);
        machine.seesWhole(code);
        JTextComponent bubble = machine.showing(JTextComponent.class, code);
        assertThat(onEventThread(() -> bubble.getHeight()
                        / bubble.getFontMetrics(bubble.getFont()).getHeight()))
                .isEqualTo(5);

        receive("a line of a log\n".repeat(2000) + "the very end");
        machine.click("Read all");
        machine.click("Next");
        machine.sees("the very end");
        machine.click("Close");

        String link = "https://bank.example@example.net/login";
        receive(link);
        display.hands.click(machine.showing(JTextComponent.class, link));
        machine.seesWhole("example.net");
        machine.click("Cancel");

        JTextComponent box = machine.named(JTextComponent.class, "Message");
        machine.fill("Message", code);
        machine.seesWhole(code);
        await(
                () -> "the box to grow",
                () -> box.getVisibleRect().height
                        > 5 * box.getFontMetrics(box.getFont()).getHeight());
    }

    @Test
    void anOfferShowsWhatItHoldsAndASavedPictureItsPreview() throws IOException {
        Path picture = folder.resolve("sea.png");
        ImageIO.write(new BufferedImage(90, 60, BufferedImage.TYPE_INT_RGB), "png", picture.toFile());
        Transfers.of(call)
                .send(
                        UUID.randomUUID(),
                        FileSet.of(List.of(picture, Files.writeString(folder.resolve("run.exe"), "x"))));
        machine.seesWhole("sea.png\nrun.exe");
        machine.click("Decline");

        machine.sees("Declined");
        Party.sendOne(call, picture);
        machine.click("Save");
        assertThat(onEventThread(machine.named(JLabel.class, "Preview")::getIcon)
                        .getIconWidth())
                .isEqualTo(90);
    }

    @Test
    void aContactWhoIsAwayIsJustOfflineAndAQueuedTextCanBeWithdrawn() {
        link.close();
        machine.sees("Offline · what you send goes when they are back");
        machine.enter("Message", "on second thoughts");
        machine.click("Withdraw");
        machine.sees("Withdrawn");
        List.of("onnect", "Try again", "cannot").forEach(machine::seesNo);

        machine.enter("Message", "found and regretted");
        machine.fill("Search", "regretted");
        machine.sees("1 message with “regretted”");
        machine.pickFirst("Found");
        machine.click("Withdraw");
        await(() -> "the hit to show that it was withdrawn", () -> !machine.shows("Withdraw"));
    }

    @Test
    void searchFindsWhatIsOnlyOnTheDiskAndShowsItInItsPlace() throws IOException {
        List<OutgoingText> texts = IntStream.range(0, 260)
                .mapToObj(i -> call.send(i == 30 ? "the Needle" : "hay " + i))
                .toList();
        texts.forEach(text -> text.delivery().join());
        machine.close();
        machine = display.open(folder, new Rectangle(1024, 600));
        machine.seesWhole("hay 259");

        machine.fill("Search", "needle");
        machine.sees("1 message with “needle”");
        machine.pickFirst("Found");
        machine.seesWhole("the Needle");
        machine.seesWhole("hay 27");
        machine.seesWhole("hay 33");
        display.hands.press(KeyEvent.VK_ESCAPE);
        machine.seesWhole("hay 259");
    }

    @Test
    void escapeCancelsAddingAMachine() throws IOException {
        receive("a text");
        machine.click("Add a machine");
        machine.sees("The other machine");
        machine.fill("Their code", "1");
        display.hands.press(KeyEvent.VK_ESCAPE);
        machine.seesWhole("a text");
        machine.seesNo("The other machine");
    }

    @Test
    void everyControlAndBubbleInEveryViewHasAnAccessibleName() throws IOException {
        receive("a text");
        machine.enter("Message", "an answer");
        Party.sendOne(call, Files.writeString(folder.resolve("offer.txt"), "offer"));
        machine.sees("Decline");
        paste(DataFlavor.imageFlavor, new BufferedImage(60, 40, BufferedImage.TYPE_INT_RGB));
        machine.sees("Picture 2");
        Set<String> nameless = new TreeSet<>(machine.nameless());
        machine.fill("Search", "text");
        machine.sees("1 message with");
        nameless.addAll(machine.nameless());
        for (String opener : List.of("Add a machine", "Options")) {
            machine.click(opener);
            machine.sees("Cancel");
            nameless.addAll(machine.nameless());
            machine.click("Cancel");
        }
        machine.click("Keys");
        nameless.addAll(machine.nameless());
        machine.click("Lab");
        machine.click("Run here");
        machine.textOf("Decoding: Text");
        for (List<String> view : List.of(
                List.of("Encrypt", "Encrypt or decrypt"),
                List.of("Sign", "Sign or verify"),
                List.of("Lab", "Lab tabs"))) {
            machine.click(view.get(0));
            for (int tab = 0;
                    tab < machine.named(JTabbedPane.class, view.get(1)).getTabCount();
                    tab++) {
                machine.tab(view.get(1), tab);
                nameless.addAll(machine.nameless());
            }
        }
        assertThat(nameless).isEmpty();
    }

    private void paste(DataFlavor flavor, Object content) {
        machine.focus(machine.named(JTextComponent.class, "Message"));
        Toolkit.getDefaultToolkit().getSystemClipboard().setContents(new Content(flavor, content), null);
        display.hands.press(KeyEvent.VK_CONTROL, KeyEvent.VK_V);
    }

    /** As AWT does, this gives it to the innermost component that is a drop target. */
    private static void drop(Path file, JComponent under) {
        assertThat(onEventThread(() -> {
                    JComponent target = under;
                    while (target.getDropTarget() == null) {
                        target = (JComponent) target.getParent();
                    }
                    return target.getTransferHandler()
                            .importData(new TransferHandler.TransferSupport(
                                    target, new Content(DataFlavor.javaFileListFlavor, List.of(file.toFile()))));
                }))
                .isTrue();
    }

    private record Content(DataFlavor flavor, Object content) implements Transferable {
        @Override
        public DataFlavor[] getTransferDataFlavors() {
            return new DataFlavor[] {flavor};
        }

        @Override
        public boolean isDataFlavorSupported(DataFlavor asked) {
            return flavor.equals(asked);
        }

        @Override
        public Object getTransferData(DataFlavor asked) throws UnsupportedFlavorException {
            if (!flavor.equals(asked)) {
                throw new UnsupportedFlavorException(asked);
            }
            return content;
        }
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
