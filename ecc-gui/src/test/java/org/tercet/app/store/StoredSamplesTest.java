package org.tercet.app.store;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.tercet.age.Age;
import org.tercet.age.Identity;
import org.tercet.app.io.Passphrases;
import org.tercet.curve.Curve;
import org.tercet.curve.Scalar;
import org.tercet.key.EcPrivateKey;
import org.tercet.scheme.Hash;
import org.tercet.testing.Outside;

/**
 * Files that version 1.0 wrote, which every later version must open. Add samples for a new format or curve; never
 * write these again. Their keys come from a public seed and protect nothing.
 */
class StoredSamplesTest {
    private static final Path SAMPLES = Outside.projectRoot().resolve("ecc-gui/src/test/samples/v1");
    private static final String TEXT = "héllo 世界 🙂\n";
    private static final EcPrivateKey IDENTITY = key(Curve.named("3dik-255"));
    private static final List<Contact> CONTACTS = List.of(
            new Contact("Laptop", key(Curve.named("3dik-383")).publicKey(), "[::1]:7339"),
            new Contact("办公室 Pi", key(Curve.named("P-256")).publicKey(), null));

    static List<Curve> curves() {
        return Curve.all();
    }

    @ParameterizedTest
    @MethodSource("curves")
    void armoredTextOpens(Curve curve) throws IOException {
        String armored = Files.readString(SAMPLES.resolve("messages/" + curve.name() + ".txt"));
        assertThat(Age.decrypt(armored, key(curve))).isEqualTo(TEXT);
    }

    @Test
    void binaryMessageOpens() throws IOException {
        byte[] message = Files.readAllBytes(SAMPLES.resolve("messages/3dik-255.age"));
        assertThat(Age.decryptor(List.of(Identity.of(IDENTITY))).decrypt(message))
                .asString(UTF_8)
                .isEqualTo(TEXT);
    }

    @Test
    void homeOpens() throws IOException {
        Home home = Home.at(SAMPLES.resolve("home"));
        assertThat(home.identity().exists()).isTrue();
        assertThat(home.identity().load(Passphrases.NONE)).isEqualTo(IDENTITY);
        assertThat(home.contacts().list()).isEqualTo(CONTACTS);
        assertThat(home.settings().get("theme", "")).isEqualTo("dark");
    }

    @Test
    void lockedIdentityOpens() throws IOException {
        IdentityStore store = Home.at(SAMPLES.resolve("locked-home")).identity();
        assertThat(store.isProtected()).isTrue();
        assertThat(store.publicKey()).isEqualTo(IDENTITY.publicKey());
        assertThat(store.load(Passphrases.of("pässwörd".toCharArray()))).isEqualTo(IDENTITY);
    }

    @Test
    @Tag("slow")
    void backupOpens(@TempDir Path folder) throws IOException {
        char[] passphrase = "pässwörd".toCharArray();
        Home home = Home.at(folder);

        Backup.read(SAMPLES.resolveSibling("backup-v1.age"), passphrase).restoreTo(home, passphrase);

        assertThat(home.identity().isProtected()).isTrue();
        assertThat(home.identity().loadAll(Passphrases.of(passphrase)).keys())
                .containsExactly(IDENTITY, key(Curve.named("P-384")));
        assertThat(home.contacts().list()).isEqualTo(CONTACTS);
    }

    @Test
    void thisVersionStillWritesTheSameBytes(@TempDir Path folder) throws IOException {
        Home home = Home.at(folder);
        home.identity().replace(IDENTITY, null);
        for (Contact contact : CONTACTS) {
            home.contacts().add(contact);
        }
        home.settings().put("theme", "dark");

        for (String name : List.of("identity.pem", "contacts.tsv", "settings.txt")) {
            assertThat(folder.resolve(name))
                    .hasSameBinaryContentAs(SAMPLES.resolve("home").resolve(name));
        }
    }

    /** SHA-512 of the seed and the curve's name, modulo n. */
    private static EcPrivateKey key(Curve curve) {
        byte[] seed = ("tercet test seed " + curve.name()).getBytes(US_ASCII);
        return EcPrivateKey.of(Scalar.reduce(curve, Hash.SHA_512.newDigest().digest(seed)));
    }
}
