package org.tercet.app.link.transfer;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.security.MessageDigest;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tercet.InvalidInputException;
import org.tercet.app.link.transfer.Entry.Kind;
import org.tercet.curve.Curve;
import org.tercet.key.EcPrivateKey;
import org.tercet.scheme.Hash;

class FolderDraftTest {
    private static final EcPrivateKey KEY =
            EcPrivateKey.fromBytes(Curve.named("P-256"), HexFormat.of().parseHex("01".repeat(32)));
    private static final List<String> SPELLINGS = List.of(
            "..",
            ".",
            "",
            " ",
            "../x",
            "..\\x",
            "/",
            "/etc",
            "C:\\x",
            "C:",
            ".. ",
            "...",
            "..\0",
            "．．",
            "a/../..",
            "~",
            "-rf",
            "NUL",
            "nul.txt",
            "a:b",
            ".git",
            "é",
            "e\u0301",
            "\u202e..",
            "x".repeat(1024),
            ".".repeat(300) + "a");

    private final Drafts drafts = new Drafts(KEY);

    @TempDir
    private Path outside;

    @Test
    void noSpellingLeavesTheFolderOrReplacesAnother() throws IOException {
        List<Entry> entries = new ArrayList<>(List.of(folder("..")));
        for (String name : SPELLINGS) {
            entries.addAll(List.of(folder(name), file(name), file(name), Entry.END, file(name)));
        }
        entries.add(Entry.END);
        List<Path> saved = receive(offerOf(entries), data(entries));

        assertThat(saved).containsExactly(inbox().toRealPath().resolve("file"));
        assertThat(saved.get(0).resolve(".git/.git (2)")).hasContent("x");
        assertThat(count(saved.get(0))).isEqualTo(1 + 4 * SPELLINGS.size());
        assertThat(count(outside)).isEqualTo(3 + count(saved.get(0)));
    }

    @Test
    void dataThatIsNotTheOfferIsRefused() throws IOException {
        List<Entry> honest = List.of(folder("a"), file("b"), Entry.END);
        List<Entry> deep = Collections.nCopies(Offer.MAX_DEPTH + 1, folder("a"));
        Map<List<Entry>, Offer> lies = Map.of(
                List.of(folder("other")),
                offerOf(honest),
                List.of(folder("a"), file("b"), file("c")),
                offerOf(honest),
                List.of(folder("a"), new Entry(Kind.FILE, 0, 2, "b")),
                offerOf(honest),
                List.of(folder("a"), Entry.END, file("second item")),
                offerOf(honest),
                List.of(folder("a"), Entry.END, Entry.END),
                offerOf(honest),
                deep,
                offerOf(deep));

        lies.forEach((entries, offer) -> assertThatThrownBy(() -> receive(offer, data(entries)))
                .as("%s", entries)
                .isInstanceOf(InvalidInputException.class));
        assertThat(inbox()).isEmptyDirectory();
    }

    @Test
    void mutatedDataIsRefusedOrStaysInside() throws IOException {
        List<Entry> entries = List.of(folder("a"), folder("..."), file("../b"), Entry.END, Entry.END, file("c"));
        var random = new Random(13);
        int whole = 0;
        for (int round = 0; round < 300; round++) {
            byte[] data = data(entries);
            for (int changes = 1 + random.nextInt(3); changes > 0; changes--) {
                data[random.nextInt(data.length)] =
                        (byte) (random.nextBoolean() ? random.nextInt(4) : "./\\\377".charAt(random.nextInt(4)));
            }
            try {
                List<Path> saved = receive(offerOf(entries), data);
                whole += saved.isEmpty() ? 0 : 1;
                for (Path path : saved) {
                    OwnFiles.delete(path);
                }
            } catch (InvalidInputException refused) {
                assertThat(refused).hasMessageNotContaining("Exception");
            }
            assertThat(count(outside)).as("round %d", round).isEqualTo(3);
        }
        assertThat(whole).isBetween(10, 290);
    }

    @Test
    void itResumesAfterAnyByte() throws IOException {
        List<Entry> entries =
                List.of(folder("a"), new Entry(Kind.FILE, 0, 3, "b"), new Entry(Kind.FILE, 0, 0, "b"), Entry.END);
        byte[] data = data(entries);
        for (int cut = 0; cut <= data.length; cut++) {
            Draft draft = drafts.open(inbox(), KEY.publicKey(), offerOf(entries));
            draft.restart();
            draft.write(Arrays.copyOf(data, cut));
            drafts.keep(draft);

            assertThat(resume(offerOf(entries), data)).as("cut at %d", cut).isBetween(cut - 19, cut);
            assertThat(inbox().resolve("a/b")).hasContent("xxx");
            assertThat(inbox().resolve("a/b (2)")).isEmptyFile();
            OwnFiles.delete(inbox().resolve("a"));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"items", "items/a", "items/a/planted"})
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "making a link takes a privilege")
    void aLinkPlantedInADraftIsNeitherFollowedNorPassedOn(String where) throws IOException {
        List<Entry> entries = List.of(folder("a"), file("b"), Entry.END);
        Draft draft = drafts.open(inbox(), KEY.publicKey(), offerOf(entries));
        draft.restart();
        draft.write(data(entries.subList(0, 2)));
        drafts.keep(draft);
        Path elsewhere = Files.createDirectory(outside.resolve("elsewhere"));
        Path link = draft.claim.draft().resolve(where);
        OwnFiles.delete(link);
        Files.createSymbolicLink(link, elsewhere);

        assertThat(resume(offerOf(entries), data(entries))).isZero();
        assertThat(inbox().resolve("a").toFile().list()).containsExactly("b");
        assertThat(elsewhere).isEmptyDirectory();
    }

    @Test
    void theStoredSamplesResume() throws IOException {
        Path samples = Path.of("src/test/samples/link-v1/drafts");
        Files.createDirectories(inbox().getParent());
        try (Stream<Path> all = Files.walk(samples)) {
            for (Path path : all.toList()) {
                Files.copy(path, inbox().resolve(samples.relativize(path)));
            }
        }
        var three = new Entry(Kind.FILE, 0, 3, "b");
        List<Entry> entries = List.of(folder("a"), file("b"), three, Entry.END);

        assertThat(resume(offerOf(entries), data(entries))).isEqualTo(3 * 20 + 1 + 2);
        assertThat(resume(offerOf(List.of(three)), "xxx".getBytes(UTF_8))).isEqualTo(2);
        assertThat(inbox().toFile().list()).containsExactlyInAnyOrder("a", "b");
        assertThat(List.of(inbox().resolve("a/b (2)"), inbox().resolve("b")))
                .allSatisfy(file -> assertThat(file).hasContent("xxx"));
    }

    @Test
    void onlyOldDraftsAreSwept() throws IOException {
        Files.createDirectories(inbox());
        FileTime old = FileTime.from(Instant.now().minus(Drafts.LIFETIME).minusSeconds(60));
        Path young = Files.createFile(Drafts.unusedPath(inbox()));
        Path usersOwn = Files.setLastModifiedTime(Files.createFile(inbox().resolve(".ecc-notes.part")), old);
        Files.setLastModifiedTime(Files.createFile(Drafts.unusedPath(inbox())), old);
        Files.setLastModifiedTime(
                Files.createDirectories(Drafts.unusedPath(inbox()).resolve("items"))
                        .getParent(),
                old);
        Drafts.prepare(inbox());

        assertThat(inbox().toFile().listFiles()).containsExactlyInAnyOrder(young.toFile(), usersOwn.toFile());
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 500, 4000, 1_000_000})
    void theNextFreeNumberTakesFewLooks(int taken) {
        var looks = new AtomicInteger();

        assertThat(FreeNames.firstFree(number -> looks.incrementAndGet() > 0 && number <= taken))
                .isEqualTo(taken + 1);
        assertThat(looks).hasValueLessThanOrEqualTo(1 + 2 * (Integer.SIZE - Integer.numberOfLeadingZeros(taken)));
    }

    @Test
    void namesAtEveryPowerOfTwoStillLeaveOneFree() {
        int free = FreeNames.firstFree(number -> Integer.bitCount(number) == 1);

        assertThat(free).isPositive();
        assertThat(Integer.bitCount(free)).isGreaterThan(1);
    }

    /** Returns where it resumed. */
    private int resume(Offer offer, byte[] data) throws IOException {
        Draft draft = drafts.open(inbox(), KEY.publicKey(), offer);
        MessageDigest digest = Hash.SHA_256.newDigest();
        int length = (int) draft.recover(digest, () -> false);
        if (length > 0) {
            assertThat(digest.digest()).isEqualTo(Hash.SHA_256.newDigest().digest(Arrays.copyOf(data, length)));
        }
        draft.write(Arrays.copyOfRange(data, length, data.length));
        assertThat(draft.isWhole()).isTrue();
        draft.commit(path -> {}, new Renames());
        draft.discard();
        return length;
    }

    private List<Path> receive(Offer offer, byte[] data) throws IOException {
        List<Path> saved = new ArrayList<>();
        Draft draft = drafts.open(inbox(), KEY.publicKey(), offer);
        try {
            draft.restart();
            draft.write(data);
            if (draft.isWhole()) {
                draft.commit(saved::add, new Renames());
            }
        } finally {
            draft.discard();
        }
        return saved;
    }

    private Path inbox() {
        return outside.resolve("above/inbox");
    }

    private static long count(Path root) throws IOException {
        try (Stream<Path> all = Files.walk(root)) {
            return all.count();
        }
    }

    private static Entry folder(String name) {
        return new Entry(Kind.FOLDER, 0, 0, name);
    }

    private static Entry file(String name) {
        return new Entry(Kind.FILE, 0, 1, name);
    }

    private static Offer offerOf(List<Entry> entries) {
        var tally = new Tally();
        entries.forEach(tally::add);
        return tally.offer();
    }

    private static byte[] data(List<Entry> entries) {
        var data = new ByteArrayOutputStream();
        for (Entry entry : entries) {
            data.writeBytes(entry.encode());
            data.writeBytes("x".repeat((int) entry.size()).getBytes(UTF_8));
        }
        return data.toByteArray();
    }
}
