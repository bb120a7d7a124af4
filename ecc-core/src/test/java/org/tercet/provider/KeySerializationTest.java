package org.tercet.provider;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InvalidObjectException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.security.Key;
import java.security.KeyPair;
import java.util.Base64;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tercet.curve.Curve;
import org.tercet.format.KeyFiles;
import org.tercet.key.EcPrivateKey;
import org.tercet.key.EcPublicKey;

/** The provider is not installed here: its keys must read back all the same. */
class KeySerializationTest {
    private static final Curve P256 = Curve.named("P-256");
    private static final Key PUBLIC = new JcaPublicKey(EcPublicKey.of(P256.generator()));
    private static final Key PRIVATE =
            JcaPrivateKey.decode(KeyFiles.toPkcs8(EcPrivateKey.fromBytes(P256, new byte[] {1})));

    /** Those two keys, as version 1 wrote them. Every later version must read this. */
    private static final String STORED = """
            rO0ABXVyABRbTGphdmEuc2VjdXJpdHkuS2V5Oxpiv+CQ12DCAgAAeHAAAAACc3IAIW9yZy50ZXJjZXQucHJvdmlkZXIuU2Vy
            aWFsaXplZEtleQAAAAAAAAABAgADWgAJaXNQcml2YXRlSQAHdmVyc2lvblsAB2VuY29kZWR0AAJbQnhwAAAAAAF1cgACW0Ks
            8xf4BghU4AIAAHhwAAAAWzBZMBMGByqGSM49AgEGCCqGSM49AwEHA0IABGsX0fLhLEJH+Lzm5WOkQPJ3A32BLeszoPShOUXY
            mMKWT+NC4v4af5uO5+tKfA+eFivOM1drMV7Oy7ZAaDe/UfVzcQB+AAIBAAAAAXVxAH4ABQAAAIowgYcCAQAwEwYHKoZIzj0C
            AQYIKoZIzj0DAQcEbTBrAgEBBCAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAaFEA0IABGsX0fLhLEJH+Lzm5WOk
            QPJ3A32BLeszoPShOUXYmMKWT+NC4v4af5uO5+tKfA+eFivOM1drMV7Oy7ZAaDe/UfU=
            """;

    @ParameterizedTest
    @MethodSource("org.tercet.provider.Jca#curves")
    void keysReadBackEqual(Curve curve) throws Exception {
        KeyPair pair = Jca.generate(Jca.TERCET, curve.name());
        KeyPair read = (KeyPair) read(write(pair));
        assertThat(read.getPublic()).isEqualTo(pair.getPublic()).isInstanceOf(JcaPublicKey.class);
        assertThat(read.getPrivate()).isEqualTo(pair.getPrivate());
    }

    @Test
    void theFirstVersionIsRead() throws Exception {
        assertThat((Key[]) read(Base64.getMimeDecoder().decode(STORED))).containsExactly(PUBLIC, PRIVATE);
    }

    @Test
    void aChangedKeyIsRefused() throws IOException {
        for (Key key : new Key[] {PUBLIC, PRIVATE}) {
            byte[] stream = write(key);
            stream[stream.length - 1] ^= 1;
            assertThatExceptionOfType(InvalidObjectException.class).isThrownBy(() -> read(stream));
        }
    }

    @Test
    void aLaterVersionIsRefused() throws IOException {
        byte[] stream = replace(write(PUBLIC), "\0\0\0\1ur", "\0\0\0\2ur");
        assertThatExceptionOfType(InvalidObjectException.class)
                .isThrownBy(() -> read(stream))
                .withMessageContaining("version 2");
    }

    @ParameterizedTest
    @ValueSource(strings = {"JcaPublicKey", "JcaPrivateKey"})
    void aStreamThatNamesAKeyClassDirectlyIsRefused(String keyClass) throws IOException {
        byte[] stream = replace(write(PUBLIC), classNameInStream("SerializedKey"), classNameInStream(keyClass));
        assertThatExceptionOfType(InvalidObjectException.class)
                .isThrownBy(() -> read(stream))
                .withMessageContaining("serialized form");
    }

    private static String classNameInStream(String simpleName) {
        String name = "org.tercet.provider." + simpleName;
        return (char) name.length() + name;
    }

    private static byte[] replace(byte[] stream, String old, String replacement) {
        return new String(stream, ISO_8859_1).replace(old, replacement).getBytes(ISO_8859_1);
    }

    private static byte[] write(Object object) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
            out.writeObject(object);
        }
        return bytes.toByteArray();
    }

    private static Object read(byte[] stream) throws IOException, ClassNotFoundException {
        try (ObjectInputStream in = new ObjectInputStream(new ByteArrayInputStream(stream))) {
            return in.readObject();
        }
    }
}
