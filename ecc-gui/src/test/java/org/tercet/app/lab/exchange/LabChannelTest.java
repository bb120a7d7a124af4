package org.tercet.app.lab.exchange;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.tercet.InvalidInputException;
import org.tercet.TercetException;
import org.tercet.app.lab.EngineChoice;
import org.tercet.app.lab.Experiment;
import org.tercet.app.lab.LabScheme;
import org.tercet.app.lab.Secrets;
import org.tercet.app.lab.Threading;
import org.tercet.app.lab.Watcher;
import org.tercet.app.lab.exchange.LabMessage.Type;
import org.tercet.curve.Curve;
import org.tercet.study.Algorithm;
import org.tercet.study.Coordinates;

/** The test carries each message from one channel to the other, and so can look at it or change it. */
@Timeout(120)
class LabChannelTest {
    private final BlockingQueue<byte[]> fromSender = new LinkedBlockingQueue<>();
    private final BlockingQueue<byte[]> fromReceiver = new LinkedBlockingQueue<>();
    private final LabChannel sender = new LabChannel(fromSender::add);
    private final LabChannel receiver = new LabChannel(fromReceiver::add);
    private final Watcher senderSide = new Watcher();
    private final Watcher receiverSide = new Watcher();
    private final ExecutorService threads = Executors.newCachedThreadPool();

    @AfterEach
    void stopThreads() {
        threads.shutdownNow();
    }

    @ParameterizedTest
    @EnumSource(LabScheme.class)
    void eachSideShowsItsOwnStagesAndEveryExchangeHasANewKey(LabScheme scheme) throws Exception {
        List<byte[]> carried = new ArrayList<>();
        for (int round = 0; round < 2; round++) {
            Future<?> sending = propose(scheme);
            receiver.receive(fromSender.take());
            Future<String> receiving = agree();
            byte[] agreement = fromReceiver.take();
            sender.receive(agreement);
            byte[] payload = fromSender.take();
            receiver.receive(payload);
            sender.receive(fromReceiver.take());

            assertThat(receiving.get()).isEqualTo("Grüße");
            sending.get();
            carried.add(LabMessage.decode(scheme.encrypts() ? agreement : payload)
                    .parts()
                    .get(0));
        }

        assertThat(carried.get(0)).isNotEqualTo(carried.get(1));
        assertThat(receiverSide.value("Curve", "Name")).isEqualTo("3dik-255");
        assertThat(senderSide.titles()).contains(scheme.encrypts() ? "Encryption" : "Signing");
        assertThat(receiverSide.titles()).doesNotContain("Encryption", "Signing");
        if (scheme == LabScheme.ELGAMAL) {
            assertThat(receiverSide.values("Decryption", "C1[1]", "C2[1]"))
                    .isEqualTo(senderSide.values("Encryption", "C1[1]", "C2[1]"));
        }
    }

    @Test
    void nothingIsAnsweredBeforeThePersonIs() throws Exception {
        Future<?> sending = propose(LabScheme.ECIES);
        receiver.receive(fromSender.take());

        assertThat(fromReceiver).isEmpty();
        receiver.invitation().orElseThrow().decline();
        sender.receive(fromReceiver.take());
        assertThatThrownBy(sending::get).hasMessageContaining("declined");
        assertThat(receiver.invitation()).isEmpty();
    }

    @Test
    void theReceiverValidatesTheCurveBeforeItMakesAKey() throws Exception {
        Future<?> sending = propose(LabScheme.ELGAMAL);
        BigInteger wrongOrder = Curve.defaultCurve().order().nextProbablePrime();
        receiver.receive(changed(fromSender.take(), parts -> replaced(parts, 6, wrongOrder.toByteArray())));

        assertThatThrownBy(agree()::get)
                .hasCauseInstanceOf(InvalidInputException.class)
                .hasMessageContaining("curve is invalid");
        assertThat(receiverSide.titles()).isEmpty();
        sender.receive(fromReceiver.take());
        assertThatThrownBy(sending::get).hasMessageContaining("parameters invalid");
    }

    @Test
    void theSenderRefusesAKeyOffTheCurve() throws Exception {
        Future<?> sending = propose(LabScheme.ELGAMAL);
        receiver.receive(fromSender.take());
        Future<String> receiving = agree();
        sender.receive(changed(fromReceiver.take(), parts -> replaced(parts, 0, flipped(parts.get(0)))));

        assertThatThrownBy(sending::get).hasCauseInstanceOf(InvalidInputException.class);
        receiver.receive(fromSender.take());
        assertThatThrownBy(receiving::get).hasMessageContaining("failed on the peer's side");
    }

    @ParameterizedTest
    @EnumSource(LabScheme.class)
    void aChangedPayloadIsRefused(LabScheme scheme) throws Exception {
        assertPayloadRefused(scheme, parts -> {
            int last = parts.size() - 1;
            return replaced(parts, last, flipped(parts.get(last)));
        });
    }

    @Test
    void morePointsThanTheLongestTextNeedsAreRefusedBeforeAnyIsDecrypted() throws Exception {
        assertPayloadRefused(LabScheme.ELGAMAL, parts -> Collections.nCopies(2 * 548, parts.get(0)));

        assertThat(receiverSide.titles()).doesNotContain("Decryption");
    }

    @Test
    void cancellingWithdrawsTheInvitation() throws Exception {
        Future<?> sending = propose(LabScheme.ECDSA);
        receiver.receive(fromSender.take());
        senderSide.cancelled = true;

        assertThatThrownBy(sending::get).hasCauseInstanceOf(CancellationException.class);
        assertThat(receiver.invitation()).isPresent();
        receiver.receive(fromSender.take());
        assertThat(receiver.invitation()).isEmpty();
    }

    @Test
    void theEndOfTheConnectionEndsTheWait() throws Exception {
        Future<?> sending = propose(LabScheme.ECDSA);
        fromSender.take();
        sender.close();

        assertThatThrownBy(sending::get).hasCauseInstanceOf(IOException.class).hasMessageContaining("connection ended");
    }

    @Test
    void aBusyPeerSaysSo() throws Exception {
        Proposal earlier = new Proposal(LabScheme.ECIES, Curve.defaultCurve().parameters());
        receiver.receive(new LabMessage(Type.PROPOSAL, 1, earlier.toParts()).encode());
        Future<?> sending = propose(LabScheme.ECDSA);
        receiver.receive(fromSender.take());
        sender.receive(fromReceiver.take());

        assertThatThrownBy(sending::get).hasMessageContaining("another exchange");
        assertThat(receiver.invitation().orElseThrow().describe()).startsWith("ECIES");
    }

    @Test
    void anotherVersionIsNamedAsTheCause() throws Exception {
        Future<?> sending = propose(LabScheme.ECDSA);
        byte[] proposal = fromSender.take();
        proposal[0]++;
        receiver.receive(proposal);
        sender.receive(fromReceiver.take());

        assertThat(receiver.invitation()).isEmpty();
        assertThatThrownBy(sending::get).hasMessageContaining("another version");
    }

    private void assertPayloadRefused(LabScheme scheme, UnaryOperator<List<byte[]>> change) throws Exception {
        Future<?> sending = propose(scheme);
        receiver.receive(fromSender.take());
        Future<String> receiving = agree();
        sender.receive(fromReceiver.take());
        receiver.receive(changed(fromSender.take(), change));
        sender.receive(fromReceiver.take());

        assertThatThrownBy(receiving::get).hasCauseInstanceOf(TercetException.class);
        assertThatThrownBy(sending::get).hasMessageContaining("failed on the peer's side");
    }

    private Future<?> propose(LabScheme scheme) {
        return threads.submit(() -> {
            sender.propose(
                    new Experiment(Curve.defaultCurve(), scheme, "Grüße", false, Secrets.RANDOM),
                    Watcher.PLAIN,
                    senderSide,
                    senderSide);
            return null;
        });
    }

    private Future<String> agree() {
        Invitation invitation = receiver.invitation().orElseThrow();
        EngineChoice own = new EngineChoice(Coordinates.LOPEZ_DAHAB, Algorithm.LADDER, Threading.LEVELS, 2);
        return threads.submit(() -> invitation.receive(own, receiverSide, receiverSide));
    }

    private static byte[] changed(byte[] bytes, UnaryOperator<List<byte[]>> change) throws Exception {
        LabMessage message = LabMessage.decode(bytes);
        return new LabMessage(message.type(), message.exchange(), change.apply(message.parts())).encode();
    }

    private static List<byte[]> replaced(List<byte[]> parts, int index, byte[] part) {
        List<byte[]> copy = new ArrayList<>(parts);
        copy.set(index, part);
        return copy;
    }

    private static byte[] flipped(byte[] bytes) {
        byte[] copy = bytes.clone();
        copy[copy.length - 1] ^= 1;
        return copy;
    }
}
