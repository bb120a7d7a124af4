package org.tercet.serial;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.tercet.serial.Values.KEY;
import static org.tercet.serial.Values.OWN;
import static org.tercet.serial.Values.P256;
import static org.tercet.serial.Values.SECRET;
import static org.tercet.serial.Values.big;
import static org.tercet.serial.Values.read;
import static org.tercet.serial.Values.write;

import com.esotericsoftware.kryo.DefaultSerializer;
import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.KryoException;
import com.esotericsoftware.kryo.io.Input;
import com.esotericsoftware.kryo.io.Output;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InvalidObjectException;
import java.io.NotSerializableException;
import java.io.ObjectInputFilter;
import java.io.ObjectInputStream;
import java.io.ObjectStreamClass;
import java.io.ObjectStreamConstants;
import java.io.Serializable;
import java.lang.reflect.Modifier;
import java.security.Key;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.SecureRandom;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tercet.age.Age;
import org.tercet.age.Identity;
import org.tercet.age.Recipient;
import org.tercet.curve.Curve;
import org.tercet.curve.CurveParameters;
import org.tercet.curve.Multiplier;
import org.tercet.curve.Point;
import org.tercet.key.AnyPrivateKey;
import org.tercet.key.EcPublicKey;
import org.tercet.key.Ed25519PrivateKey;
import org.tercet.key.X25519PrivateKey;
import org.tercet.provider.TercetProvider;
import org.tercet.scheme.Ecdsa;
import org.tercet.scheme.Ecies;
import org.tercet.scheme.Ecnr;
import org.tercet.scheme.ElGamal;
import org.tercet.scheme.Hash;
import org.tercet.scheme.HashToCurve;
import org.tercet.scheme.Hpke;
import org.tercet.scheme.RecoverableEcdsa;
import org.tercet.study.BigIntegerMultiplier;

@Tag("slow")
class SerialFormTest {
    private static final Map<String, Object> VALUES = Values.all();

    static Stream<String> names() {
        return VALUES.keySet().stream();
    }

    /** Every concrete class of the library that is serializable, and is no enum, exception, form or provider. */
    static List<Class<?>> valueClasses() {
        return new ClassFileImporter()
                .importUrl(Curve.class.getProtectionDomain().getCodeSource().getLocation()).stream()
                        .filter(type -> type.isAssignableTo(Serializable.class))
                        .<Class<?>>map(JavaClass::reflect)
                        .filter(type -> !Modifier.isAbstract(type.getModifiers()))
                        .filter(type -> Stream.of(Enum.class, Throwable.class, SerialForm.class)
                                .noneMatch(other -> other.isAssignableFrom(type)))
                        .filter(type ->
                                !type.getPackageName().endsWith(".provider") || Key.class.isAssignableFrom(type))
                        .toList();
    }

    @ParameterizedTest
    @MethodSource("names")
    void javaSerializationAndKryoKeepTheValue(String name) throws Exception {
        assertActsAs(name, read(write(VALUES.get(name))));
        assertActsAs(name, throughKryo(VALUES.get(name)));
    }

    /** Release 2.0 wrote the sample. Never write it again. */
    @Test
    void theFirstVersionIsReadUnderTheDocumentedFilter() throws Exception {
        try (InputStream sample = getClass().getResourceAsStream("values-v1.ser");
                ObjectInputStream in = new ObjectInputStream(sample)) {
            in.setObjectInputFilter(
                    ObjectInputFilter.Config.createFilter("org.tercet.**;java.lang.*;java.math.BigInteger;!*"));
            Object[] namesAndValues = (Object[]) in.readObject();
            assertThat(namesAndValues.length).isGreaterThan(60);
            for (int i = 0; i < namesAndValues.length; i += 2) {
                assertActsAs((String) namesAndValues[i], namesAndValues[i + 1]);
            }
        }
    }

    /** The sample holds an identity and its recipient, for ssh-ed25519 and then for ssh-rsa. */
    @Test
    void storedSshKeysOpenAndGoThroughKryo() throws Exception {
        try (InputStream sample = getClass().getResourceAsStream("ssh-v1.ser")) {
            Object[] pairs = (Object[]) read(sample.readAllBytes());
            assertThat(pairs[1])
                    .hasToString(
                            Recipient.ofSsh(Ed25519PrivateKey.fromBytes(SECRET).publicKey())
                                    .toString());
            assertThat(pairs[3]).asString().startsWith("ssh-rsa ");
            for (int i = 0; i < pairs.length; i += 2) {
                assertOpens((Recipient) pairs[i + 1], (Identity) throughKryo(pairs[i]));
                assertOpens((Recipient) throughKryo(pairs[i + 1]), (Identity) pairs[i]);
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"EC", "Ed25519", "X25519"})
    void theProvidersKeysGoThroughKryo(String algorithm) throws Exception {
        KeyPair pair =
                KeyPairGenerator.getInstance(algorithm, new TercetProvider()).generateKeyPair();
        for (Key key : List.of(pair.getPublic(), pair.getPrivate())) {
            assertThat(key).isEqualTo(throughKryo(key));
        }
    }

    @ParameterizedTest
    @MethodSource("valueClasses")
    void noClassIsReadFromItsFields(Class<?> type) throws Exception {
        assertThat(type).hasAnnotation(DefaultSerializer.class);
        if (type != CurveParameters.class) {
            assertThatExceptionOfType(InvalidObjectException.class)
                    .isThrownBy(() -> read(withNoFields(type)))
                    .withMessageContaining("serialized form");
        }
    }

    @Test
    void aNamedCurveAndItsGeneratorStayTheOnesWithTheTables() throws Exception {
        for (Curve curve : Curve.all()) {
            assertThat(read(write(curve))).isSameAs(curve);
            assertThat(throughKryo(curve.generator())).isSameAs(curve.generator());
        }
    }

    @Test
    void noTableIsWritten() throws Exception {
        EcPublicKey prepared = KEY.publicKey().prepare();
        prepared.point().multiply(KEY.scalar());
        assertThat(write(prepared)).isEqualTo(write(KEY.publicKey())).hasSizeLessThan(400);
    }

    @Test
    void forgedValuesAreRefused() throws Exception {
        byte[] offTheCurve = KEY.publicKey().encode();
        offTheCurve[64] ^= 1;
        assertRefused(KEY.publicKey(), bytes(offTheCurve), "not on the curve");
        assertRefused(KEY.publicKey().point(), bytes(offTheCurve), "not on the curve");
        assertRefused(Recipient.of(KEY.publicKey()), bytes(offTheCurve), "not on the curve");
        assertRefused(KEY.publicKey(), bytes(new byte[1]), "infinity");
        assertRefused(EcPublicKey.of(OWN.generator()), bytes(new byte[] {4, 4, 0}), "subgroup");
        assertRefused(KEY, bytes(new byte[32]), "out of range");
        assertRefused(KEY, bytes(P256.order().toByteArray()), "out of range");
        assertRefused(KEY.scalar(), bytes(new byte[33]), "has 33");
        assertRefused(Ed25519PrivateKey.fromBytes(SECRET).publicKey(), bytes(new byte[32]), "small order");
        assertRefused(VALUES.get("X25519 private"), bytes(new byte[31]), "has 31");
        assertRefused(OWN, swap(big(23), big(25)), "not prime");
        assertRefused(OWN, swap("textbook", "P-256"), "not the parameters of P-256");
        assertRefused(VALUES.get("Hpke"), swap(Hash.SHA_512, Hash.SHA_1), "HPKE takes");
        assertRefused(VALUES.get("Ecies"), swap(256, 8), "A MAC key");
        assertRefused(VALUES.get("passphrase recipient"), swap(3, 30), "work factor");
    }

    @Test
    void kryoRefusesAForgedPointToo() {
        String stream = new String(writeWithKryo(KEY.publicKey()), ISO_8859_1);
        byte[] point = KEY.publicKey().encode();
        String genuine = new String(point, ISO_8859_1);
        point[64] ^= 1;
        byte[] forged = stream.replace(genuine, new String(point, ISO_8859_1)).getBytes(ISO_8859_1);
        assertThatExceptionOfType(KryoException.class)
                .isThrownBy(() -> kryo().readObject(new Input(forged), Holder.class))
                .havingRootCause()
                .withMessageContaining("not on the curve");
    }

    @Test
    void malformedFormsAreRefused() throws Exception {
        assertRefused(KEY, swap("EcPrivateKey", "RsaPrivateKey"), "kind is unknown");
        assertRefused(KEY, swap("EcPrivateKey", null), "no kind");
        assertRefused(KEY, object -> object instanceof byte[] ? "text" : object, "part 1 is no byte[]");
        assertRefused(KEY, object -> object instanceof Object[] ? new Object[0] : object, "part 0 is no Curve");
        byte[] later = new String(write(P256), ISO_8859_1)
                .replaceFirst("xp\0\0\0\1", "xp\0\0\0\2")
                .getBytes(ISO_8859_1);
        assertThatExceptionOfType(InvalidObjectException.class)
                .isThrownBy(() -> read(later))
                .withMessageContaining("version 2");
    }

    @Test
    void noArrayIsSharedWithAStream() throws Exception {
        Point point = P256.decodePoint(KEY.publicKey().encode());
        byte[] shared = point.encode();
        Object[] read = (Object[]) read(write(new Object[] {point, new byte[0]}, object -> {
            if (object instanceof byte[] bytes) {
                Arrays.fill(bytes, (byte) 0);
                return shared;
            }
            return object;
        }));
        Arrays.fill((byte[]) read[1], (byte) 0);
        assertThat(read[0]).isEqualTo(point).isEqualTo(KEY.publicKey().point());
    }

    @Test
    void aSchemeWithItsOwnRandomOrMultiplierIsRefused() throws Exception {
        SecureRandom random = SecureRandom.getInstance("SHA1PRNG");
        for (Object scheme : List.of(
                Ecdsa.on(P256).withRandom(random),
                RecoverableEcdsa.on(P256).withRandom(random),
                Ecnr.on(P256).withRandom(random),
                Ecies.on(P256).withRandom(random),
                ElGamal.on(P256).withRandom(random),
                Hpke.on(P256).withRandom(random),
                Hpke.onX25519().withRandom(random))) {
            assertNotWritten(scheme, "withRandom");
        }
        Multiplier slow = BigIntegerMultiplier.builder().build();
        for (Object scheme : List.of(
                Ecdsa.on(P256).withMultiplier(slow),
                Ecnr.on(P256).withMultiplier(slow),
                Ecies.on(P256).withMultiplier(slow),
                ElGamal.on(P256).withMultiplier(slow),
                Hpke.on(P256).withMultiplier(slow))) {
            assertNotWritten(scheme, "withMultiplier");
        }
        assertActsAs("plain Ecdsa", read(write(Ecdsa.on(P256).withMultiplier(Multiplier.tuned()))));
    }

    @Test
    void twoCopiesOfASchemeDrawDifferentNonces() throws Exception {
        byte[] stream = write(Ecdsa.on(P256));
        assertThat(((Ecdsa) read(stream)).sign(KEY, SECRET)).isNotEqualTo(((Ecdsa) read(stream)).sign(KEY, SECRET));
    }

    /** Schemes and age's classes have no equals, so the copy must work with the original. */
    private static void assertActsAs(String name, Object copy) throws IOException {
        Object original = VALUES.get(name);
        assertThat(copy).as(name).hasSameClassAs(original);
        assertThat(write(copy)).as(name).isEqualTo(write(original));
        EcPublicKey key = KEY.publicKey();
        if (copy instanceof Ecdsa ecdsa) {
            assertThat(((Ecdsa) original).verify(key, SECRET, ecdsa.sign(KEY, SECRET)))
                    .isTrue();
            for (int i = 0; name.equals("Ecdsa") && i < 16; i++) {
                assertThat(ecdsa.sign(KEY, new byte[i])).isEqualTo(((Ecdsa) original).sign(KEY, new byte[i]));
            }
        } else if (copy instanceof RecoverableEcdsa recoverable) {
            assertThat(recoverable.signDigest(KEY, new byte[64]))
                    .isEqualTo(((RecoverableEcdsa) original).signDigest(KEY, new byte[64]));
        } else if (copy instanceof Ecnr ecnr) {
            assertThat(((Ecnr) original).verify(key, SECRET, ecnr.sign(KEY, SECRET)))
                    .isTrue();
        } else if (copy instanceof Ecies ecies) {
            byte[] ciphertext = ecies.encrypt(key, SECRET);
            assertThat(ciphertext).hasSameSizeAs(((Ecies) original).encrypt(key, SECRET));
            assertThat(((Ecies) original).decrypt(KEY, ciphertext)).isEqualTo(SECRET);
        } else if (copy instanceof ElGamal elGamal) {
            List<Point> points = List.of(key.point());
            assertThat(((ElGamal) original).decrypt(KEY, elGamal.encrypt(key, points)))
                    .isEqualTo(points);
        } else if (copy instanceof Hpke hpke) {
            AnyPrivateKey own = name.equals("Hpke") ? KEY : X25519PrivateKey.fromBytes(SECRET);
            assertThat(((Hpke) original).open(own, hpke.seal(own.publicKey(), SECRET)))
                    .isEqualTo(SECRET);
        } else if (copy instanceof HashToCurve hash) {
            assertThat(hash.hash(SECRET)).isEqualTo(((HashToCurve) original).hash(SECRET));
        } else if (copy instanceof Recipient recipient) {
            assertOpens(recipient, (Identity) VALUES.get(name.replace("recipient", "identity")));
        } else if (copy instanceof Identity identity) {
            assertOpens((Recipient) VALUES.get(name.replace("identity", "recipient")), identity);
        } else {
            assertThat(copy).isEqualTo(original).hasToString(original.toString());
        }
    }

    private static void assertOpens(Recipient recipient, Identity identity) {
        byte[] message = Age.encryptor(List.of(recipient)).encrypt(SECRET);
        assertThat(Age.decryptor(List.of(identity)).decrypt(message)).isEqualTo(SECRET);
    }

    private static void assertRefused(Object value, UnaryOperator<Object> forger, String cause) throws IOException {
        byte[] stream = write(value, forger);
        assertThatExceptionOfType(InvalidObjectException.class)
                .isThrownBy(() -> read(stream))
                .withMessageContaining(cause);
    }

    private static void assertNotWritten(Object scheme, String advice) {
        assertThatExceptionOfType(NotSerializableException.class)
                .isThrownBy(() -> write(scheme))
                .withMessageContaining(advice);
        assertThatExceptionOfType(RuntimeException.class)
                .isThrownBy(() -> throughKryo(scheme))
                .withRootCauseInstanceOf(NotSerializableException.class);
    }

    /** Leaves arrays of one byte, which are the numbers of the textbook curve. */
    private static UnaryOperator<Object> bytes(byte[] forged) {
        return object -> object instanceof byte[] bytes && bytes.length > 1 ? forged : object;
    }

    private static UnaryOperator<Object> swap(Object genuine, Object forged) {
        return object -> genuine.equals(object) ? forged : object;
    }

    private static byte[] withNoFields(Class<?> type) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        DataOutputStream out = new DataOutputStream(bytes);
        out.writeShort(ObjectStreamConstants.STREAM_MAGIC);
        out.writeShort(ObjectStreamConstants.STREAM_VERSION);
        out.write(new byte[] {ObjectStreamConstants.TC_OBJECT, ObjectStreamConstants.TC_CLASSDESC});
        out.writeUTF(type.getName());
        out.writeLong(ObjectStreamClass.lookup(type).getSerialVersionUID());
        out.write(new byte[] {
            ObjectStreamConstants.SC_SERIALIZABLE,
            0,
            0,
            ObjectStreamConstants.TC_ENDBLOCKDATA,
            ObjectStreamConstants.TC_NULL
        });
        return bytes.toByteArray();
    }

    private static Object throughKryo(Object value) {
        return kryo().readObject(new Input(writeWithKryo(value)), Holder.class).value;
    }

    /** The value is a plain field of a user's class, where Kryo would never call writeReplace. */
    private static byte[] writeWithKryo(Object value) {
        Holder holder = new Holder();
        holder.value = value;
        Output out = new Output(1024, -1);
        kryo().writeObject(out, holder);
        return out.toBytes();
    }

    private static Kryo kryo() {
        Kryo kryo = new Kryo();
        kryo.setRegistrationRequired(false);
        return kryo;
    }

    static final class Holder {
        Object value;
    }
}
