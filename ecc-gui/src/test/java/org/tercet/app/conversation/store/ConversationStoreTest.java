package org.tercet.app.conversation.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.LongStream;
import javax.crypto.Cipher;
import javax.crypto.spec.IvParameterSpec;
import javax.crypto.spec.SecretKeySpec;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tercet.age.Age;
import org.tercet.age.Identity;
import org.tercet.age.Recipient;
import org.tercet.app.cli.LinkProcess;
import org.tercet.app.conversation.store.StoredConversation.Summary;
import org.tercet.app.conversation.store.StoredEntry.State;
import org.tercet.app.io.Passphrases;
import org.tercet.app.link.transfer.TestDisk;
import org.tercet.app.store.Home;
import org.tercet.curve.Curve;
import org.tercet.key.EcPrivateKey;
import org.tercet.key.EcPublicKey;
import org.tercet.testing.Outside;

@Timeout(300)
@Tag("slow")
class ConversationStoreTest {
    private static final Path SAMPLES = Outside.projectRoot().resolve("ecc-gui/src/test/samples");
    private static final EcPublicKey PEER = EcPublicKey.of(Curve.defaultCurve().generator());

    private final List<String> problems = new ArrayList<>();
    private final TestDisk disk = new TestDisk();

    @TempDir
    Path home;

    @Test
    void aLogCutAtAnyByteKeepsEveryWholeLineAndGoesOn() throws IOException {
        long second;
        try (ConversationStore store = open()) {
            second = store.with(PEER).put(text(1));
            store.with(PEER).put(text(2));
        }
        byte[] whole = Files.readAllBytes(log());

        for (int length = (int) second; length <= whole.length; length += length < whole.length - 12 ? 17 : 1) {
            Files.write(log(), Arrays.copyOf(whole, length));
            try (ConversationStore store = open()) {
                store.with(PEER).put(text(3));
                // Base64 may do without its padding, so the last three bytes decide nothing.
                assertThat(orders(store))
                        .isIn(
                                length >= whole.length - 1
                                        ? List.of(List.of(3L, 2L, 1L))
                                        : length < whole.length - 3
                                                ? List.of(List.of(3L, 1L))
                                                : List.of(List.of(3L, 1L), List.of(3L, 2L, 1L)));
            }
        }
        assertThat(problems).isEmpty();
    }

    @Test
    void damageCostsOneMessageAndIsReportedAndLeft() throws IOException {
        long first;
        try (ConversationStore store = open()) {
            first = store.with(PEER).put(text(1));
            store.with(PEER).put(text(2));
            store.with(PEER).put(text(3));
        }
        byte[] damaged = Files.readAllBytes(log());
        damaged[(int) first + 50] = (byte) (damaged[(int) first + 50] == 'A' ? 'B' : 'A');
        Files.write(log(), damaged);

        try (ConversationStore store = open()) {
            store.with(PEER).put(text(4));
            assertThat(orders(store)).containsExactly(4L, 3L, 1L);
        }
        assertThat(problems).isNotEmpty().allMatch(problem -> problem.contains("damaged"));
        assertThat(Files.readAllBytes(log())).startsWith(damaged);
    }

    @Test
    void aLogOfANewerVersionIsLeftAlone() throws IOException {
        try (ConversationStore store = open()) {
            store.with(PEER).put(text(1));
        }
        String newer = Files.readString(log()).replace(" v2 ", " v3 ");
        Files.writeString(log(), newer);

        try (ConversationStore store = open()) {
            assertThat(store.recent()).isEmpty();
            assertThatThrownBy(() -> store.with(PEER)).hasMessageContaining("newer version");
        }
        assertThat(problems).singleElement().asString().contains("newer version");
        assertThat(log()).hasContent(newer);
    }

    @Test
    void aQueuedEntryThatReachedTheLogBeforeACrashIsNotQueuedAgain() throws IOException {
        UUID id = UUID.randomUUID();
        Path queued = log().resolveSibling("queue/1");
        try (ConversationStore store = open()) {
            store.with(PEER).put(new StoredEntry(1, id, 0, true, StoredEntry.State.QUEUED, "hi", null));
            byte[] before = Files.readAllBytes(queued);
            store.with(PEER).put(new StoredEntry(1, id, 0, true, StoredEntry.State.DONE, "hi", null));
            Files.write(queued, before);
        }
        try (ConversationStore store = open()) {
            assertThat(store.recent().get(0).entries())
                    .singleElement()
                    .matches(found -> found.entry().isFinal());
        }
    }

    /** Reads the sample as docs/formats.md describes it, with the JDK's cipher and none of the store's code. */
    @Test
    void theFormatIsAsDocumented() throws Exception {
        Path root = SAMPLES.resolve("conversations-v2");
        byte[] sealedKey = Files.readAllBytes(
                ConversationStore.list(root.resolve("keys"), "*").get(0));
        JsonObject key = JsonParser.parseString(new String(
                        Age.decryptor(List.of(Identity.of(identity()))).decrypt(sealedKey), UTF_8))
                .getAsJsonObject();
        Path folder = ConversationStore.list(root.resolve("peers"), "*").get(0);
        byte[] line = Base64.getDecoder()
                .decode(Files.readAllLines(folder.resolve("log")).get(1));

        Cipher cipher = Cipher.getInstance("ChaCha20-Poly1305");
        cipher.init(
                Cipher.DECRYPT_MODE,
                new SecretKeySpec(HexFormat.of().parseHex(key.get("key").getAsString()), "ChaCha20"),
                new IvParameterSpec(line, 8, 12));
        cipher.updateAAD(("entry " + folder.getFileName()).getBytes(UTF_8));

        assertThat(HexFormat.of().formatHex(line, 0, 8)).isEqualTo(key.get("id").getAsString());
        assertThat(new String(cipher.doFinal(line, 20, line.length - 20), UTF_8))
                .contains("\"time\":1767323045000", "\"state\":\"DONE\"", "héllo 世界 🙂");
    }

    @Test
    void anInterruptedMigrationIsFinishedWithNothingDoubled() throws IOException {
        for (int run = 0; run < 2; run++) {
            Files.copy(SAMPLES.resolve("conversation-v1.age"), oldFile());
            try (ConversationStore store = open()) {
                assertThat(store.recent().get(0).entries()).hasSize(5);
            }
        }
    }

    @Test
    void aMigrationThatIsStoppedAtAnyStepLosesAndDoublesNothing() throws IOException {
        EcPrivateKey identity = identity();
        var steps = new AtomicInteger(-1);
        for (int allowed = 0; steps.get() < 0; allowed++) {
            ConversationStore.delete(home, null);
            Files.copy(SAMPLES.resolve("conversation-v1.age"), oldFile());
            steps.set(allowed);
            stopAfter(steps);
            try {
                ConversationStore.open(disk.path(home), identity, List.of(), problems::add)
                        .close();
            } catch (IOException stopped) {
                assertThat(steps).hasNegativeValue();
            }
            try (ConversationStore store = open()) {
                assertThat(store.recent().get(0).entries()).hasSize(5);
                assertThat(store.recent().get(0).summary().draft()).isNotEmpty();
            }
        }
        assertThat(problems).isEmpty();
    }

    @Test
    void aDeletionThatIsStoppedAtAnyStepLeavesNothingHidden() throws IOException {
        for (EcPublicKey whose : Arrays.asList(PEER, null)) {
            var steps = new AtomicInteger(-1);
            for (int allowed = 0; steps.get() < 0; allowed++) {
                ConversationStore.delete(home, null);
                try (ConversationStore store = open()) {
                    store.with(PEER).put(text(1));
                    store.with(PEER).put(new StoredEntry(2, new UUID(0, 2), 0, true, State.QUEUED, "hi", null));
                }
                steps.set(allowed);
                stopAfter(steps);
                catchThrowable(() -> ConversationStore.delete(disk.path(home), whose));
                try (ConversationStore store = open()) {
                    List<Long> shown = store.recent().isEmpty() ? List.of() : orders(store);
                    store.with(PEER);
                    assertThat(orders(store)).isEqualTo(shown);
                }
            }
        }
        assertThat(problems).isEmpty();
    }

    @Test
    void deletingAllReachesAFolderThatIsKeptElsewhere(@TempDir Path elsewhere) throws IOException {
        Path link = Files.createSymbolicLink(home.resolve("conversations"), elsewhere);
        try (ConversationStore store = open()) {
            store.with(PEER).put(text(1));
        }
        Files.copy(SAMPLES.resolve("conversation-v1.age"), oldFile());
        Path other = Files.createFile(elsewhere.resolve("not ours"));

        ConversationStore.delete(home, null);

        assertThat(ConversationStore.list(elsewhere, "*")).containsExactly(other);
        assertThat(link).isSymbolicLink();
    }

    @Test
    void aLineThatWasNeverFlushedIsFlushedBeforeItCountsAsStored() throws IOException {
        try (ConversationStore store = openOnTestDisk()) {
            StoredConversation conversation = store.with(PEER);
            disk.hook = (step, path) -> {
                if (step.equals("flush")) {
                    throw new IOException("The program ends here.");
                }
            };
            assertThatThrownBy(() -> conversation.put(text(1))).hasMessageContaining("ends here");
        }
        disk.hook = (step, path) -> {};
        try (ConversationStore store = openOnTestDisk()) {
            assertThat(store.with(PEER).holds(text(1))).isTrue();
            assertThat(disk.isFlushed(log())).isTrue();
        }
    }

    @Test
    void anOldFileThatCannotBeReadHoldsUpNobodyElse() throws IOException {
        Path old = Files.copy(SAMPLES.resolve("conversation-v1.age"), oldFile());
        disk.hook = (step, path) -> {
            if (path.equals(old)) {
                throw new AccessDeniedException(path.toString());
            }
        };
        try (ConversationStore store = openOnTestDisk()) {
            store.with(PEER).put(text(1));
            assertThat(orders(store)).containsExactly(1L);
        }
        assertThat(problems).singleElement().asString().contains(old.toString(), "permission denied");
        assertThat(old).exists();
    }

    @Test
    void aLateMigrationKeepsBothDraftsAndWhatWasReadAndLeavesNoPart() throws IOException {
        byte[] sample = Files.readAllBytes(SAMPLES.resolve("conversation-v1.age"));
        VersionOne old =
                VersionOne.parse(Keyring.decrypt(sample, List.of(identity())).orElseThrow());
        for (String draft : List.of("", "newer", old.summary().draft())) {
            try (ConversationStore store = open()) {
                store.with(old.peer()).put(new Summary("Renamed", draft, 3, Long.MAX_VALUE));
            }
            Path folder = Files.write(oldFile(), sample).getParent();
            Files.write(folder.resolve(".ecc-0123456789abcdef.part"), sample);

            try (ConversationStore store = open()) {
                String both = old.summary().draft() + (draft.equals("newer") ? "\nnewer" : "");
                assertThat(store.recent().get(0).summary()).isEqualTo(new Summary("Renamed", both, 3, Long.MAX_VALUE));
            }
            assertThat(folder).doesNotExist();
        }
    }

    @Test
    void aDamagedKeyIsNamedAndLeft() throws IOException {
        try (ConversationStore store = open()) {
            store.with(PEER).put(text(1));
        }
        Path key =
                ConversationStore.list(home.resolve("conversations/keys"), "*").get(0);
        byte[] damaged = Files.readAllBytes(key);
        damaged[damaged.length - 1] ^= 1;
        Files.write(key, damaged);

        try (ConversationStore store = open()) {
            store.with(PEER).put(text(2));
            assertThat(orders(store)).containsExactly(2L);
            assertThat(store.isComplete()).as("no identity would help").isTrue();
        }
        assertThat(problems).singleElement().asString().contains(key.toString(), "damaged");
        assertThat(key).hasBinaryContent(damaged);
    }

    @Test
    void whatIsStoredAfterTheFolderWasRemovedByHandCanStillBeRead(@TempDir Path bin) throws IOException {
        try (ConversationStore store = open()) {
            store.with(PEER).put(text(1));
            Files.move(home.resolve("conversations"), bin.resolve("conversations"));
            store.with(PEER).put(text(2));
        }
        try (ConversationStore store = open()) {
            assertThat(orders(store)).containsExactly(2L);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "version":1     | "version":2
            "version":1     | "version":"x"
            "unsent"        | "sending"
            "queued"        | "running"
            ["/tmp/photos"] | []
            "type":"files"  | "type":"call"
            "draft":        | "other":
            2026-01-02      | +999999999-01-02
            """)
    void whatVersionOneNeverWroteIsReportedAndLeft(String part, String replacement) throws IOException {
        byte[] sample = Files.readAllBytes(SAMPLES.resolve("conversation-v1.age"));
        String json = new String(Age.decryptor(List.of(Identity.of(identity()))).decrypt(sample), UTF_8);
        byte[] changed = Age.encryptor(List.of(Recipient.of(identity().publicKey())))
                .encrypt(json.replace(part, replacement).getBytes(UTF_8));
        Files.write(oldFile(), changed);

        try (ConversationStore store = open()) {
            assertThat(store.recent()).isEmpty();
        }
        assertThat(problems).singleElement().asString().contains("damaged");
        assertThat(oldFile()).hasBinaryContent(changed);
    }

    @Test
    void twoHundredThousandMessagesOpenByTheirLastPageAndAreAllThereInASmallHeap() throws Exception {
        try (ConversationStore store = open()) {
            store.with(PEER)
                    .importAll(LongStream.rangeClosed(1, 200_000)
                            .mapToObj(ConversationStoreTest::text)
                            .toList());
        }
        long before = Files.size(log());

        try (var reader = new LinkProcess(ReadsAll.class, home.resolve("unused"), home, SAMPLES)) {
            reader.exitsWith(0);
            assertThat(reader.outFile()).hasContent("200 at first\n200001 in all\nfound [7]");
        }
        assertThat(Files.size(log()) - before).isBetween(1L, 400L);
    }

    private ConversationStore open() throws IOException {
        return ConversationStore.open(home, identity(), List.of(), problems::add);
    }

    private ConversationStore openOnTestDisk() throws IOException {
        return ConversationStore.open(disk.path(home), identity(), List.of(), problems::add);
    }

    /** After so many changes the disk takes no more, as if the program had ended, and the count is negative. */
    private void stopAfter(AtomicInteger steps) {
        Set<String> changes = Set.of("create", "mkdir", "write", "flush", "link", "move", "delete");
        disk.hook = (step, path) -> {
            if (changes.contains(step) && steps.decrementAndGet() < 0) {
                throw new IOException("Input/output error");
            }
        };
    }

    private Path log() {
        return home.resolve("conversations/peers/" + PEER.fingerprint() + "/log");
    }

    private Path oldFile() throws IOException {
        Path folder =
                home.resolve("conversations").resolve(identity().publicKey().fingerprint());
        String peer = Home.at(SAMPLES.resolve("v1/home"))
                .contacts()
                .require("Laptop")
                .key()
                .fingerprint();
        return Files.createDirectories(folder).resolve(peer + ".age");
    }

    private static List<Long> orders(ConversationStore store) throws IOException {
        return store.recent().get(0).entries().stream()
                .map(found -> found.entry().order())
                .toList();
    }

    private static StoredEntry text(long order) {
        return new StoredEntry(
                order, new UUID(0, order), 0, false, StoredEntry.State.DONE, "message " + order + ".", null);
    }

    private static EcPrivateKey identity() throws IOException {
        return Home.at(SAMPLES.resolve("v1/home")).identity().load(Passphrases.NONE);
    }

    /** Runs in 64 MB: opens, adds one message, pages back to the start and searches. */
    static final class ReadsAll {
        public static void main(String[] arguments) throws IOException {
            EcPrivateKey identity =
                    Home.at(Path.of(arguments[1], "v1/home")).identity().load(Passphrases.NONE);
            try (var store = ConversationStore.open(Path.of(arguments[0]), identity, List.of(), System.out::println)) {
                System.out.println(store.recent().get(0).entries().size() + " at first");
                StoredConversation conversation = store.with(PEER);
                conversation.put(text(200_001));
                int count = 0;
                for (long before = StoredConversation.LATEST; before > 0; ) {
                    StoredConversation.Page page = conversation.read(before, entry -> true);
                    count += page.entries().size();
                    before = page.earlier();
                }
                System.out.println(count + " in all");
                System.out.println("found "
                        + conversation
                                .read(StoredConversation.LATEST, entry -> entry.mentions("MESSAGE 7."))
                                .entries()
                                .stream()
                                .map(found -> found.entry().order())
                                .toList());
            }
        }
    }
}
