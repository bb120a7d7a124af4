package org.tercet.app.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.tercet.InvalidInputException;
import org.tercet.app.io.Passphrases;
import org.tercet.curve.Curve;
import org.tercet.format.KeyFiles;
import org.tercet.key.EcPrivateKey;

class IdentityStoreTest {
    @TempDir
    Path folder;

    private IdentityStore store;

    @BeforeEach
    void openStore() {
        store = Home.at(folder.resolve("new/home")).identity();
    }

    @Test
    void isMadeOnFirstUseAndThenKept() throws IOException {
        assertThat(store.isProtected()).isFalse();
        assertThat(folder).isEmptyDirectory();

        EcPrivateKey key = store.load(Passphrases.NONE);
        assertThat(key.curve().name()).isEqualTo("3dik-255");
        assertThat(store.publicKey()).isEqualTo(key.publicKey());
        assertThat(KeyFiles.readPrivateKey(store.path())).isEqualTo(key);
    }

    @Test
    @EnabledOnOs({OS.LINUX, OS.MAC})
    void onlyItsOwnerCanReadIt() throws IOException {
        store.publicKey();
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(store.path())))
                .isEqualTo("rw-------");
        assertThat(PosixFilePermissions.toString(
                        Files.getPosixFilePermissions(store.path().getParent())))
                .isEqualTo("rwx------");
    }

    @Test
    void damageAnywhereIsReportedAndNeverReplaced() throws IOException {
        store.publicKey();
        byte[] sound = Files.readAllBytes(store.path());
        for (int i = 0; i < sound.length - 1; i += 7) {
            byte[] changed = sound.clone();
            changed[i] ^= 0x40;
            for (byte[] damaged : List.of(changed, Arrays.copyOf(sound, i))) {
                Files.write(store.path(), damaged);
                assertThatThrownBy(() -> store.load(Passphrases.NONE)).hasMessageContaining("is damaged");
                assertThatThrownBy(store::publicKey).isInstanceOf(InvalidInputException.class);
                assertThat(store.path()).hasBinaryContent(damaged);
            }
        }
    }

    @Test
    @EnabledOnOs({OS.LINUX, OS.MAC})
    void aLinkToAnUnpluggedDriveIsNotReplaced() throws IOException {
        Files.createDirectories(store.path().getParent());
        Files.createSymbolicLink(store.path(), folder.resolve("drive/identity.pem"));
        assertThatThrownBy(store::publicKey).hasMessageContaining("Cannot read");
        assertThat(store.path()).isSymbolicLink();
    }

    @Test
    void survivesAWindowsEditorAndRefusesANewerVersion() throws IOException {
        EcPrivateKey key = store.load(Passphrases.NONE);
        String text = Files.readString(store.path());
        Files.writeString(store.path(), "\ufeff" + text.replace("\n", " \r\n"));
        assertThat(store.load(Passphrases.NONE)).isEqualTo(key);

        Files.writeString(store.path(), text.replace("identity v1", "identity v2"));
        assertThatThrownBy(store::publicKey).hasMessageContaining("newer version");
    }

    @Test
    void replacingKeepsEveryEarlierIdentityEvenADamagedOne() throws IOException {
        EcPrivateKey first = EcPrivateKey.generate(Curve.named("P-256"));
        EcPrivateKey second = EcPrivateKey.generate(Curve.defaultCurve());
        assertThat(store.replace(first, null)).isEmpty();
        Path firstBackup = store.replace(second, null).orElseThrow();
        Files.writeString(store.path(), "rubbish");
        Path secondBackup = store.replace(second, null).orElseThrow();

        assertThat(KeyFiles.readPrivateKey(firstBackup)).isEqualTo(first);
        assertThat(secondBackup).hasContent("rubbish");
        assertThat(store.load(Passphrases.NONE)).isEqualTo(second);
    }

    @Test
    void noOtherCallCanLoseTheKey() throws IOException {
        EcPrivateKey key = store.load(Passphrases.NONE);
        EcPrivateKey weak = EcPrivateKey.generate(Curve.named("P-192"));

        assertThatThrownBy(() -> store.export(key, store.path(), null, true)).hasMessageContaining("own file");
        assertThatThrownBy(() -> store.replace(weak, null)).hasMessageContaining("224 bits");
        assertThat(store.load(Passphrases.NONE)).isEqualTo(key);
    }
}
