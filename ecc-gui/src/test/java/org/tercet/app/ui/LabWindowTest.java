package org.tercet.app.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tercet.app.ui.Hands.await;
import static org.tercet.app.ui.Hands.onEventThread;

import java.awt.event.KeyEvent;
import java.awt.event.MouseEvent;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.tercet.Form;
import org.tercet.app.lab.LabCurve;
import org.tercet.app.lab.Mode;
import org.tercet.app.ui.theme.Palette;
import org.tercet.study.PointOperation;

/** A student's way through the Lab. The expected values are a textbook's, or were calculated apart from Tercet. */
@Tag("slow")
class LabWindowTest {
    private static final int STAGES = 0;
    private static final int POINTS = 1;
    private static final int STEP_BY_STEP = 2;

    @RegisterExtension
    final Display display = new Display();

    @TempDir
    Path folder;

    private Machine machine;

    @Test
    void aStudentChecksEverythingByHand() throws IOException {
        machine = display.open(folder);
        machine.click("Lab");

        addOnTheTextbookCurve();
        stepThroughAMultiplication();
        encryptAndSignWithChosenSecrets();
        signAHashAndAgreeOnAnotherCurve();
        assertThat(machine.textOf("The paper"))
                .contains("Alkhatib and Aldalbahy")
                .contains("A Low-Cost and High-Performance Cryptosystem Using Tripling-Oriented Elliptic Curve");
    }

    private void signAHashAndAgreeOnAnotherCurve() {
        machine.click("Parameters…");
        choose("Form", Form.WEIERSTRASS);
        machine.fill("Parameter p", "17");
        machine.fill("Parameter a", "2");
        machine.enter("Parameter b", "2");
        machine.sees("mod 17, with G = (0, 6) of order 19");
        choose("Curve", LabCurve.presets().get(4));
        machine.sees("with G = (5, 1)");

        choose("Scheme", Mode.ECDSA_ON_A_HASH);
        machine.fill("Private key d", "5");
        machine.fill("Nonce k", "3");
        machine.enter("Hash e", "8");
        machine.sees("The signature was made and verified");
        assertThat(Stream.of("Signing: r", "Signing: s").map(machine::textOf)).containsExactly("10", "13");

        choose("Scheme", Mode.ECDH);
        machine.fill("Private key dA", "3");
        machine.enter("Private key dB", "10");
        machine.sees("A and B reached the same point");
        assertThat(machine.textOf("B's shared point: S")).isEqualTo("(13, 10)");
    }

    private void addOnTheTextbookCurve() throws IOException {
        machine.tab("Lab tabs", POINTS);
        choose("Small curve's form", Form.WEIERSTRASS);
        machine.fill("Small p", "23");
        machine.fill("Small a", "1");
        machine.fill("Small b", "1");
        machine.enter("Small G", "3, 10");
        machine.sees("28 points");
        machine.sees("with G = (3, 10) of order 28");

        clickOnThePlot("(3, 10)");
        clickOnThePlot("(9, 7)");
        machine.sees("P + Q = (17, 20)");
        choose("Sum", PointOperation.DOUBLE);
        machine.sees("2P = (7, 12)");

        machine.click("Save plot…");
        machine.chooseFile(folder.resolve("plot.png"));
        machine.sees("Saved as");
        BufferedImage saved = ImageIO.read(folder.resolve("plot.png").toFile());
        int colourOfTheSum = onEventThread(Palette.GOOD::color).getRGB();
        int[] pixels = saved.getRGB(0, 0, saved.getWidth(), saved.getHeight(), null, 0, saved.getWidth());
        assertThat(IntStream.of(pixels).filter(pixel -> pixel == colourOfTheSum).count())
                .isGreaterThan(100);

        choose("Small curve's form", Form.TRIPLING_ORIENTED);
        machine.fill("Small p", "31");
        machine.enter("Small a", "5");
        machine.sees("37 points");
    }

    private void stepThroughAMultiplication() {
        machine.tab("Lab tabs", STEP_BY_STEP);
        machine.sees("27P = (28, 8)");
        machine.click("Next");
        machine.click("Next");
        machine.sees("M2 = Y² = 9² ≡ 19");
    }

    private void encryptAndSignWithChosenSecrets() {
        machine.tab("Lab tabs", STAGES);
        machine.fill("Message point", "3, 9");
        machine.fill("Private key d", "7");
        machine.fill("Nonce k", "11");
        machine.click("Run here");
        machine.sees("The point came through unchanged");
        assertThat(Stream.of("Keys: Q", "Encryption: C1", "Encryption: k·Q", "Encryption: C2", "Decryption: M")
                        .map(machine::textOf))
                .containsExactly("(19, 26)", "(5, 18)", "(4, 25)", "(17, 15)", "(3, 9)");
        assertThat(Stream.of("Decryption: C1", "Decryption: C2").map(machine::textOf))
                .containsExactly("(5, 18)", "(17, 15)");

        choose("Scheme", Mode.ECDSA);
        machine.fill("Lab text", "abc");
        machine.click("Run here");
        machine.sees("The text came through unchanged");
        assertThat(Stream.of("Hashing: e", "Signing: r", "Signing: s", "Verification: Result")
                        .map(machine::textOf))
                .containsExactly("9", "10", "24", "valid");

        machine.click("Parameters…");
        machine.fill("Parameter gx", "3");
        display.hands.press(KeyEvent.VK_ENTER);
        machine.sees("with G = (3, 9)");
        assertThat(machine.count("Watch a scheme at work")).isOne();
        assertThat(machine.count("valid")).isZero();
        machine.seesNo("came through unchanged");
    }

    private void choose(String name, Object option) {
        JComboBox<?> box = machine.named(JComboBox.class, name);
        onEventThread(() -> {
            int index = IntStream.range(0, box.getItemCount())
                    .filter(i -> option.equals(box.getItemAt(i)))
                    .findFirst()
                    .orElseThrow();
            box.setSelectedIndex(index);
            return box;
        });
    }

    /** Finds the point as a person would, by the tool tip under the pointer. */
    private void clickOnThePlot(String point) {
        JComponent plot = machine.named(JComponent.class, "Points mod p");
        await(() -> point + " on the plot", () -> {
            for (int x = 0; x < plot.getWidth(); x += 5) {
                for (int y = 0; y < plot.getHeight(); y += 5) {
                    MouseEvent press = new MouseEvent(plot, MouseEvent.MOUSE_PRESSED, 0, 0, x, y, 1, false);
                    if (String.valueOf(plot.getToolTipText(press)).startsWith(point)) {
                        plot.dispatchEvent(press);
                        return true;
                    }
                }
            }
            return false;
        });
    }
}
