package org.tercet.app.store;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tercet.PassphraseException;
import org.tercet.age.Age;
import org.tercet.age.Identity;
import org.tercet.app.io.Passphrases;
import org.tercet.curve.Curve;
import org.tercet.format.KeyFiles;
import org.tercet.key.EcPrivateKey;

@Tag("slow")
class OldIdentitiesTest {
    private static final char[] ONE = "the first passphrase".toCharArray();
    private static final char[] TWO = "the second passphrase".toCharArray();

    private final EcPrivateKey fresh = EcPrivateKey.generate(Curve.defaultCurve());

    @TempDir
    Path folder;

    private IdentityStore store;
    private EcPrivateKey first;

    @BeforeEach
    void makeIdentity() throws IOException {
        store = Home.at(folder).identity();
        first = store.load(Passphrases.NONE);
    }

    @Test
    void importingTheSameKeyKeepsNoCopy() throws IOException {
        assertThat(store.replace(first, null)).isEmpty();
        assertThat(store.old()).isEmpty();

        store.replace(fresh, null);
        store.replace(first, null);
        assertThat(store.old()).map(OldIdentity::publicKey).containsExactly(Optional.of(fresh.publicKey()));
    }

    @Test
    void theyFollowThePassphraseAsItIsSetChangedAndRemoved() throws IOException {
        Path old = store.replace(fresh, null).orElseThrow();
        Files.copy(store.path(), folder.resolve("identity-old-7.pem"));
        Files.copy(store.path(), folder.resolve(".ecc-0123456789abcdef.part"));

        assertThat(store.changePassphrase(null, ONE)).isEmpty();
        assertNothingUnlocked();
        assertThat(store.old()).containsExactly(new OldIdentity(1, old, Optional.of(first.publicKey()), true));

        store.changePassphrase(ONE, TWO);
        assertThat(KeyFiles.readPrivateKey(Files.readAllBytes(old), TWO)).isEqualTo(first);
        store.changePassphrase(TWO, null);
        assertThat(KeyFiles.readPrivateKey(old)).isEqualTo(first);
    }

    @Test
    void aLockedReplacementLocksTheOneThatItReplaces() throws IOException {
        Path old = store.replace(fresh, ONE).orElseThrow();
        assertNothingUnlocked();
        assertThat(KeyFiles.readPrivateKey(Files.readAllBytes(old), ONE)).isEqualTo(first);
    }

    @Test
    void oneUnderAnotherPassphraseIsNamedAndUntouched() throws IOException {
        store.changePassphrase(null, ONE);
        byte[] locked = Files.readAllBytes(store.path());
        Path old = store.replace(fresh, null).orElseThrow();

        assertThat(store.changePassphrase(null, TWO)).map(OldIdentity::path).containsExactly(old);
        assertThat(old).hasBinaryContent(locked);
        assertThatThrownBy(() -> store.changePassphrase(ONE, null)).isInstanceOf(PassphraseException.class);
    }

    /** Release 1 left this state, and so does a crash between the identity's file and the old one's. */
    @Test
    void anUnlockedOneBesideALockedIdentityIsLockedAtTheNextUnlocking() throws IOException {
        Path sample = Path.of("src/test/samples/v1/home/identity.pem");
        store.changePassphrase(null, ONE);
        Path old = Files.copy(sample, folder.resolve("identity-old-1.pem"));
        assertThatThrownBy(() -> store.load(Passphrases.of(TWO))).isInstanceOf(PassphraseException.class);
        assertThat(old).hasSameBinaryContentAs(sample);

        assertThat(store.load(Passphrases.of(ONE))).isEqualTo(first);
        assertNothingUnlocked();
        assertThat(KeyFiles.readPrivateKey(Files.readAllBytes(old), ONE)).isEqualTo(KeyFiles.readPrivateKey(sample));
    }

    @Test
    void aDamagedOneIsLockedByteForByte() throws IOException {
        byte[] damaged =
                Files.readString(store.path()).replace("sha256", "sha255").getBytes(ISO_8859_1);
        Files.write(store.path(), damaged);
        Path old = store.replace(fresh, ONE).orElseThrow();

        assertNothingUnlocked();
        assertThat(store.old()).containsExactly(new OldIdentity(1, old, Optional.empty(), true));
        assertThat(Age.decryptor(List.of(Identity.ofPassphrase(ONE))).decrypt(Files.readAllBytes(old)))
                .isEqualTo(damaged);
        store.changePassphrase(ONE, null);
        assertThat(old).hasBinaryContent(damaged);
    }

    @Test
    void aFailureMidwayIsReportedAndLosesNoKey() throws IOException {
        Files.createDirectory(folder.resolve("identity-old-1.pem"));
        Path old = store.replace(fresh, null).orElseThrow();

        assertThatThrownBy(() -> store.changePassphrase(null, ONE)).hasMessageContaining("not every old one");
        assertThat(store.load(Passphrases.of(ONE))).isEqualTo(fresh);
        assertThat(KeyFiles.readPrivateKey(Files.readAllBytes(old), ONE)).isEqualTo(first);
        assertThat(old).content().contains("ENCRYPTED");
    }

    @Test
    void aNumberThatNowMeansAnotherKeyIsNotDeleted() throws IOException {
        store.replace(fresh, null);
        OldIdentity listed = store.old().get(0);
        store.delete(listed);
        assertThat(store.old()).isEmpty();

        store.replace(first, null);
        assertThatThrownBy(() -> store.delete(listed)).hasMessageContaining("changed meanwhile");
        assertThat(KeyFiles.readPrivateKey(listed.path())).isEqualTo(fresh);
    }

    private void assertNothingUnlocked() {
        assertThat(folder.toFile().listFiles())
                .allSatisfy(file -> assertThat(file).content(ISO_8859_1).doesNotContain("BEGIN PRIVATE KEY"));
    }
}
