package org.tercet.scheme;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.tercet.key.Edwards.BASE;
import static org.tercet.key.Edwards.L;
import static org.tercet.key.Edwards.P;
import static org.tercet.key.Edwards.SMALL;

import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.bouncycastle.util.Arrays;
import org.tercet.InvalidInputException;
import org.tercet.key.Ed25519PrivateKey;
import org.tercet.key.Ed25519PublicKey;
import org.tercet.key.Edwards;
import org.tercet.key.X25519PrivateKey;
import org.tercet.key.X25519PublicKey;
import org.tercet.key.internal.Ed25519Verifier;

/**
 * Checks of the batches of {@link Ed25519} and {@link X25519}, with the lanes off or forced on. Signatures and secrets are
 * compared with BouncyCastle's. The single calls are compared too if {@code withSingles}, which cold lanes are too slow for.
 */
public final class Checks25519 {
    private static final HexFormat HEX = HexFormat.of();

    /** So many that none comes often enough for the key cache. */
    private static final int PEOPLE = 200;

    private static final int KINDS_OF_DAMAGE = 7;

    private record Person(
            byte[] secret, byte[] message, Ed25519PublicKey key, byte[] signature, byte[] u, byte[] shared) {}

    private record Claim(Ed25519PublicKey key, byte[] message, byte[] signature, boolean genuine) {}

    private final boolean withSingles;
    private final List<Person> people = new ArrayList<>();
    private final List<Ed25519PublicKey> prepared;
    private int turn;

    public Checks25519(boolean withSingles) {
        this.withSingles = withSingles;
        Random random = new Random(25519);
        for (int i = 0; i < PEOPLE; i++) {
            byte[] secret = bytes(random, 32);
            byte[] message = bytes(random, i);
            byte[] u = bytes(random, 32);
            byte[] key = new byte[32];
            byte[] signature = new byte[64];
            byte[] shared = new byte[32];
            org.bouncycastle.math.ec.rfc8032.Ed25519.generatePublicKey(secret, 0, key, 0);
            org.bouncycastle.math.ec.rfc8032.Ed25519.sign(secret, 0, key, 0, message, 0, i, signature, 0);
            org.bouncycastle.math.ec.rfc7748.X25519.scalarMult(secret, 0, u, 0, shared, 0);
            people.add(new Person(secret, message, Ed25519PublicKey.decode(key), signature, u, shared));
        }
        prepared = map(people.subList(0, 3), person -> person.key.prepare());
    }

    /** Each size runs with no bad item, and three times more, so that every position is bad once between good ones. */
    public void sizes(int... sizes) {
        for (int size : sizes) {
            sign(size);
            for (int shift = 0; shift <= 3; shift++) {
                int badPlace = shift;
                verifyAndAgree(size, i -> i % 3 == badPlace);
            }
        }
    }

    public void sign(int size) {
        List<Person> batch = next(size);
        List<Ed25519PrivateKey> keys = map(batch, person -> Ed25519PrivateKey.fromBytes(person.secret));
        List<Outcome<byte[]>> signatures = Ed25519.signAll(keys, map(batch, Person::message));
        assertEquals(size, signatures.size());
        for (int i = 0; i < size; i++) {
            Person person = batch.get(i);
            assertArrayEquals(person.signature, signatures.get(i).get());
            assertEquals(person.key, keys.get(i).publicKey());
            if (withSingles) {
                assertArrayEquals(person.signature, keys.get(i).sign(person.message));
            }
        }
    }

    /** One key in five is prepared, so a batch takes both routes. */
    public void verifyAndAgree(int size, IntPredicate bad) {
        List<Person> batch = next(size);
        List<Claim> claims = new ArrayList<>();
        for (int i = 0; i < size; i++) {
            boolean plain = (i + size) % 5 != 0;
            Person person = plain ? batch.get(i) : people.get(i % prepared.size());
            Claim claim = new Claim(
                    plain ? person.key : prepared.get(i % prepared.size()), person.message, person.signature, true);
            claims.add(bad.test(i) ? damaged(claim, (i + size) % KINDS_OF_DAMAGE) : claim);
        }
        verify(claims);

        List<X25519PrivateKey> keys = map(batch, person -> X25519PrivateKey.fromBytes(person.secret));
        List<BigInteger> small = List.of(BigInteger.ZERO, BigInteger.ONE, P.subtract(BigInteger.ONE), P);
        List<X25519PublicKey> peers = IntStream.range(0, size)
                .mapToObj(i -> X25519PublicKey.decode(bad.test(i) ? Edwards.bytes(small.get(i % 4)) : batch.get(i).u))
                .toList();
        List<Outcome<byte[]>> secrets = X25519.agreeAll(keys, peers);
        assertEquals(size, secrets.size());
        for (int i = 0; i < size; i++) {
            X25519PrivateKey key = keys.get(i);
            X25519PublicKey peer = peers.get(i);
            if (bad.test(i)) {
                String cause = assertThrows(InvalidInputException.class, secrets.get(i)::get)
                        .getMessage();
                if (withSingles) {
                    assertEquals(
                            cause,
                            assertThrows(InvalidInputException.class, () -> key.agree(peer))
                                    .getMessage());
                }
            } else {
                assertArrayEquals(batch.get(i).shared, secrets.get(i).get());
                if (withSingles) {
                    assertArrayEquals(batch.get(i).shared, key.agree(peer));
                }
            }
        }
    }

    private static Claim damaged(Claim claim, int kind) {
        byte[] r = Arrays.copyOf(claim.signature, 32);
        BigInteger s = Edwards.number(Arrays.copyOfRange(claim.signature, 32, 64));
        byte[] signature = switch (kind) {
            case 0 -> signature(r, s.flipBit(0));
            case 1 -> signature(r, s.add(L));
            case 2 -> signature(Edwards.bytes(BigInteger.TWO), s); // no point
            case 3 -> signature(Edwards.bytes(P.add(BigInteger.valueOf(3))), s); // a point, not canonical
            case 4 -> signature(SMALL.get(1).encode(), s);
            case 5 -> Arrays.copyOf(claim.signature, 63);
            default -> signature(Edwards.bytes(Edwards.number(r).flipBit(255)), s);
        };
        return new Claim(claim.key, claim.message, signature, false);
    }

    /** With A = B + i·T and R = 2B + j·T, for a T of order 8, S = 2 + k is right just if 8 divides ki + j. */
    public void mixedOrder(int... keyParts) {
        List<Claim> claims = new ArrayList<>();
        for (int i : keyParts) {
            Ed25519PublicKey key =
                    Ed25519PublicKey.decode(BASE.plus(SMALL.get(i)).encode());
            Ed25519PublicKey withTable = key.prepare();
            for (int j = 0; j < 8; j++) {
                byte[] r = BASE.plus(BASE).plus(SMALL.get(j)).encode();
                // Every other message is chosen so that the signature is right, where there is such a message.
                for (byte m = 0; m < 100; m++) {
                    byte[] message = {m};
                    BigInteger k = Edwards.number(
                                    Ed25519Verifier.challenge(r, key.encode()).digest(message))
                            .mod(L);
                    boolean genuine = ((k.intValue() * i + j) & 7) == 0;
                    if (genuine == (j % 2 == 0) || m == 99) {
                        byte[] signature = signature(r, k.add(BigInteger.TWO).mod(L));
                        claims.add(new Claim(key, message, signature, genuine));
                        claims.add(new Claim(withTable, message, signature, genuine));
                        break;
                    }
                }
            }
        }
        assertEquals(2, claims.stream().map(Claim::genuine).distinct().count());
        verify(claims);
    }

    /** The files hold the vectors of RFC 8032 and RFC 7748, of which the latter's iterated ones are left out. */
    public static void publishedVectors(Path rfc8032, Path rfc7748) throws IOException {
        List<String[]> rows = rows(rfc8032);
        assertEquals(5, rows.size());
        List<byte[]> messages = map(rows, row -> HEX.parseHex(row[2]));
        List<Ed25519PrivateKey> signers = map(rows, row -> Ed25519PrivateKey.fromBytes(HEX.parseHex(row[0])));
        assertEquals(map(rows, row -> row[3]), hex(Ed25519.signAll(signers, messages)));
        List<Ed25519PublicKey> keys = map(rows, row -> Ed25519PublicKey.decode(HEX.parseHex(row[1])));
        for (List<Ed25519PublicKey> verifiers : List.of(keys, map(keys, Ed25519PublicKey::prepare))) {
            assertEquals(
                    Collections.nCopies(5, true),
                    Ed25519.verifyAll(verifiers, messages, map(rows, row -> HEX.parseHex(row[3]))));
        }

        rows = rows(rfc7748).stream().filter(row -> row[2].equals("1")).toList();
        assertEquals(6, rows.size());
        List<Outcome<byte[]>> secrets = X25519.agreeAll(
                map(rows, row -> X25519PrivateKey.fromBytes(HEX.parseHex(row[0]))),
                map(rows, row -> X25519PublicKey.decode(HEX.parseHex(row[1]))));
        assertEquals(map(rows, row -> row[3]), hex(secrets));
    }

    /** RFC 7748, section 5.2. */
    public static void aThousandIterations() {
        byte[] k = Edwards.bytes(BigInteger.valueOf(9));
        byte[] u = k;
        for (int i = 0; i < 1000; i++) {
            List<Outcome<byte[]>> next = X25519.agreeAll(
                    Collections.nCopies(4, X25519PrivateKey.fromBytes(k)),
                    Collections.nCopies(4, X25519PublicKey.decode(u)));
            u = k;
            k = next.get(i % 4).get();
        }
        assertEquals("684cf59ba83309552800ef566f2f4d3c1c3887c49360e3875f2eb94d99532c51", HEX.formatHex(k));
    }

    private void verify(List<Claim> claims) {
        List<Boolean> expected = map(claims, Claim::genuine);
        assertEquals(
                expected,
                Ed25519.verifyAll(map(claims, Claim::key), map(claims, Claim::message), map(claims, Claim::signature)));
        if (withSingles) {
            assertEquals(expected, map(claims, claim -> claim.key.verify(claim.message, claim.signature)));
        }
    }

    private List<Person> next(int size) {
        return IntStream.range(0, size)
                .mapToObj(i -> people.get(turn++ % PEOPLE))
                .toList();
    }

    private static List<String[]> rows(Path table) throws IOException {
        return Files.readAllLines(table).stream()
                .skip(1)
                .map(line -> line.split("\t", -1))
                .toList();
    }

    private static List<String> hex(List<Outcome<byte[]>> outcomes) {
        return map(outcomes, outcome -> HEX.formatHex(outcome.get()));
    }

    private static byte[] signature(byte[] r, BigInteger s) {
        return Arrays.concatenate(r, Edwards.bytes(s));
    }

    private static byte[] bytes(Random random, int count) {
        byte[] bytes = new byte[count];
        random.nextBytes(bytes);
        return bytes;
    }

    private static <T, R> List<R> map(List<T> items, Function<T, R> function) {
        return items.stream().map(function).toList();
    }
}
