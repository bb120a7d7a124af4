package org.tercet.app.conversation;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tercet.InvalidInputException;
import org.tercet.age.Age;
import org.tercet.age.Identity;
import org.tercet.age.Recipient;
import org.tercet.app.conversation.FileEntry.Stage;
import org.tercet.app.io.Passphrases;
import org.tercet.app.store.Home;
import org.tercet.curve.Curve;
import org.tercet.key.EcPrivateKey;
import org.tercet.key.EcPublicKey;
import org.tercet.testing.Outside;

@Timeout(180)
class HistoryTest {
    private static final Path SAMPLES = Outside.projectRoot().resolve("ecc-gui/src/test/samples");

    @TempDir
    Path folder;

    @RegisterExtension
    final Sides sides = new Sides();

    private final EcPublicKey friend =
            EcPrivateKey.generate(Curve.defaultCurve()).publicKey();

    @Test
    void nothingIsStoredUnlessItIsTurnedOn() throws Exception {
        Side side = sides.start(folder);
        Conversation conversation = side.know("Friend", friend, null);
        side.act(() -> conversation.send("private"));
        side.close();

        assertThat(side.home.directory().resolve("conversations")).doesNotExist();
    }

    @Test
    void aRestartFindsTheConversationAndSendsWhatWasQueued() throws Exception {
        Side pi = sides.start(folder.resolve("pi"));
        Side laptop = keeping(folder.resolve("laptop"));
        Conversation withLaptop = pi.know("Laptop", laptop.identity.publicKey(), null);
        Conversation before = laptop.know("Pi", pi.identity.publicKey(), pi.listen(0));
        Path file = Files.writeString(folder.resolve("notes.txt"), "notes");
        laptop.act(() -> {
            before.send("confidential");
            before.offers().send(List.of(file));
            before.setDraft("half a thought");
        });
        laptop.close();
        assertThat(Files.readString(fileOf(laptop, pi.identity.publicKey()), ISO_8859_1))
                .startsWith("age-encryption.org/v1")
                .doesNotContain("confidential", "notes", "thought");
        assertThat(pi.texts(withLaptop)).isEmpty();

        Side again = sides.start(folder.resolve("laptop"));
        pi.saveWhatIsOffered(withLaptop);
        again.awaitAllDelivered();
        again.close();

        assertThat(pi.texts(withLaptop)).containsExactly("confidential");
        assertThat(pi.downloads.resolve("notes.txt")).hasContent("notes");
        Side third = keeping(folder.resolve("laptop"));
        Conversation after = third.with("Pi");
        assertThat(third.texts(after)).containsExactly("confidential");
        assertThat(third.files(after)).extracting(FileEntry.Status::stage).containsExactly(Stage.DONE);
        assertThat(third.ask(after::hasQueue)).isFalse();
        assertThat(third.ask(after::draft)).isEqualTo("half a thought");
    }

    @Test
    void aFileWhoseReceiptWasLostInACrashIsNotSavedTwice() throws Exception {
        Side pi = sides.start(folder.resolve("pi"));
        Side laptop = keeping(folder.resolve("laptop"));
        Conversation withLaptop = pi.know("Laptop", laptop.identity.publicKey(), null);
        pi.act(() -> withLaptop.offers().setAlwaysAccepting(true));
        Conversation withPi = laptop.know("Pi", pi.identity.publicKey(), pi.listen(0));
        Path file = Files.writeString(folder.resolve("notes.txt"), "notes");
        laptop.act(() -> withPi.offers().send(List.of(file)));
        laptop.close();
        Path stored = fileOf(laptop, pi.identity.publicKey());
        byte[] withoutReceipt = Files.readAllBytes(stored);

        for (int start = 0; start < 2; start++) {
            Files.write(stored, withoutReceipt);
            Side again = keeping(folder.resolve("laptop"));
            again.awaitAllDelivered();
            assertThat(again.files(again.with("Pi")))
                    .extracting(FileEntry.Status::stage)
                    .containsExactly(Stage.DONE);
            again.close();
        }

        assertThat(pi.downloads.toFile().list()).containsExactly("notes.txt");
    }

    @Test
    void oneConversationCanBeDeletedAndTurningItOffDeletesAll() throws Exception {
        EcPublicKey other = EcPrivateKey.generate(Curve.defaultCurve()).publicKey();
        Side side = keeping(folder);
        Conversation first = side.know("Friend", friend, null);
        Conversation second = side.know("Other", other, null);
        side.act(() -> List.of(first, second).forEach(conversation -> conversation.send("hello")));
        side.await("both files", () -> Files.exists(fileOf(side, friend)) && Files.exists(fileOf(side, other)));

        side.act(() -> side.switchboard.delete(first));
        side.await("the first to go", () -> !Files.exists(fileOf(side, friend)));
        assertThat(fileOf(side, other)).exists();
        assertThat(side.texts(first)).isEmpty();

        side.act(() -> {
            second.send("one more");
            side.switchboard.history().setKeeping(false);
        });
        side.close();
        assertThat(fileOf(side, other).getParent()).isEmptyDirectory();
    }

    @Test
    void aDamagedFileIsReportedAndNeverWrittenOver() throws Exception {
        Side side = keeping(folder);
        Conversation before = side.know("Friend", friend, null);
        side.act(() -> before.send("hello"));
        side.close();
        Path file = fileOf(side, friend);
        byte[] cut = Arrays.copyOf(Files.readAllBytes(file), (int) Files.size(file) - 1);
        Files.write(file, cut);

        Side again = keeping(folder);
        assertThat(again.awaitValue("the report", again.switchboard::takeNews)).contains(file.toString(), "is damaged");
        Conversation after = again.with("Friend");
        again.act(() -> after.send("more"));
        assertThat(again.ask(() -> again.switchboard.history().isKeeping(after)))
                .isFalse();
        again.close();

        assertThat(file).hasBinaryContent(cut);
    }

    @Test
    void aSecondWindowSaysThatItStoresNothing() throws Exception {
        keeping(folder);
        Side second = sides.start(folder);

        assertThat(second.awaitValue("the report", second.switchboard::takeNews))
                .contains("Another Tercet window");
        assertThat(second.ask(() -> second.switchboard.history().isOpen())).isFalse();
    }

    @Test
    void theSampleOpens() throws IOException {
        StoredConversation stored = StoredConversation.open(sample(), sampleIdentity());

        assertThat(stored.peer())
                .isEqualTo(Home.at(SAMPLES.resolve("v1/home"))
                        .contacts()
                        .require("Laptop")
                        .key());
        assertThat(stored.name()).isEqualTo("Laptop");
        assertThat(stored.draft()).isEqualTo("a draft");
        assertThat(stored.items().stream().map(StoredConversation.Item::toEntry))
                .extracting(
                        entry -> entry instanceof TextEntry text
                                ? text.text()
                                : ((FileEntry) entry).status().title(),
                        Entry::isOutgoing,
                        Entry::isQueued,
                        entry -> entry.time().toString())
                .containsExactly(
                        tuple("héllo 世界 🙂\n", false, false, "2026-01-02T03:04:05Z"),
                        tuple("delivered", true, false, "2026-01-02T03:05:05Z"),
                        tuple("unsent", true, true, "2026-01-02T03:06:05Z"),
                        tuple("a.txt", false, false, "2026-01-02T03:07:05Z"),
                        tuple("photos", true, true, "2026-01-02T03:08:05Z"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "version":1    | "version":2     | newer version
            "version":1    | "version":"x"   | damaged
            "unsent"       | "sending"       | damaged
            "queued"       | "running"       | damaged
            ["/tmp/photos"] | []             | damaged
            "type":"files" | "type":"call"   | damaged
            "draft":       | "other":        | damaged
            2026-01-02     | +999999999-01-02 | damaged
            """)
    void whatThisVersionNeverWroteIsRefused(String part, String replacement, String verdict) throws IOException {
        EcPrivateKey identity = sampleIdentity();
        String json = new String(Age.decryptor(List.of(Identity.of(identity))).decrypt(sample()), UTF_8);
        byte[] changed = Age.encryptor(List.of(Recipient.of(identity.publicKey())))
                .encrypt(json.replace(part, replacement).getBytes(UTF_8));

        assertThatThrownBy(() -> StoredConversation.open(changed, identity))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining(verdict);
    }

    private Side keeping(Path place) throws IOException {
        Side side = sides.start(place);
        side.act(() -> side.switchboard.history().setKeeping(true));
        side.await("the stored conversations", side.switchboard.history()::isOpen);
        return side;
    }

    private static Path fileOf(Side side, EcPublicKey peer) {
        return side.home
                .directory()
                .resolve(
                        "conversations/" + side.identity.publicKey().fingerprint() + "/" + peer.fingerprint() + ".age");
    }

    private static byte[] sample() throws IOException {
        return Files.readAllBytes(SAMPLES.resolve("conversation-v1.age"));
    }

    private static EcPrivateKey sampleIdentity() throws IOException {
        return Home.at(SAMPLES.resolve("v1/home")).identity().load(Passphrases.NONE);
    }
}
