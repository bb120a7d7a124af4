package org.tercet.provider;

import static java.math.BigInteger.ONE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.tercet.key.Edwards.BASE;
import static org.tercet.key.Edwards.L;
import static org.tercet.key.Edwards.P;
import static org.tercet.key.Edwards.SMALL;
import static org.tercet.provider.Jca.MESSAGE;
import static org.tercet.provider.Jca.SUN;
import static org.tercet.provider.Jca.TERCET;
import static org.tercet.provider.Outcomes.agree;
import static org.tercet.provider.Outcomes.asSunEc;
import static org.tercet.provider.Outcomes.generate;

import java.io.ByteArrayInputStream;
import java.math.BigInteger;
import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.KeyPair;
import java.security.MessageDigest;
import java.security.Provider;
import java.security.PublicKey;
import java.security.spec.NamedParameterSpec;
import java.security.spec.X509EncodedKeySpec;
import java.security.spec.XECPublicKeySpec;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.tercet.InvalidInputException;
import org.tercet.format.internal.Algorithm25519;
import org.tercet.key.Ed25519PublicKey;
import org.tercet.key.Edwards;

/** Ed25519 and X25519 give SunEC's results, and accept and refuse what it does. */
class SunEc25519Test {
    private static final BigInteger SECRET = L.divide(BigInteger.valueOf(7));
    private static final BigInteger NONCE = L.divide(BigInteger.valueOf(11));
    private static final Edwards A = BASE.times(SECRET);
    private static final Edwards R = BASE.times(NONCE);

    @Test
    void signaturesAndSecretsAgreeInBothDirections() throws Exception {
        for (int seed = 0; seed < 12; seed++) {
            KeyPair signer = generate(seed % 2 == 0 ? SUN : TERCET, "Ed25519", seed);
            byte[] signature = Jca.sign(SUN, "Ed25519", signer.getPrivate());
            assertThat(Jca.sign(TERCET, "Ed25519", signer.getPrivate())).isEqualTo(signature);
            assertThat(Jca.verify(TERCET, "EdDSA", signer.getPublic(), signature))
                    .isTrue();
            assertThat(Jca.verify(SUN, "EdDSA", signer.getPublic(), signature)).isTrue();

            KeyPair ours = generate(TERCET, "X25519", seed);
            KeyPair theirs = generate(SUN, "X25519", -1 - seed);
            assertThat(agree(TERCET, ours.getPrivate(), theirs.getPublic()))
                    .isEqualTo(agree(SUN, theirs.getPrivate(), ours.getPublic()))
                    .isEqualTo(agree(TERCET, theirs.getPrivate(), ours.getPublic()))
                    .isEqualTo(agree(SUN, ours.getPrivate(), theirs.getPublic()));
        }
    }

    /** Each of these would pass if the cofactor were cleared, and about one in eight passes without. */
    @Test
    void pointsOfSmallAndOfMixedOrder() throws Exception {
        Set<Object> small = new HashSet<>();
        Set<Object> mixed = new HashSet<>();
        for (Edwards inKey : SMALL) {
            for (Edwards inNonce : SMALL) {
                small.add(verdict(inKey.encode(), signature(inNonce.encode(), BigInteger.ZERO)));
                byte[] key = A.plus(inKey).encode();
                byte[] r = R.plus(inNonce).encode();
                mixed.add(verdict(key, signature(r, response(r, key, SECRET, NONCE))));
            }
        }
        assertThat(small).containsExactlyInAnyOrder(true, false);
        assertThat(mixed).containsExactlyInAnyOrder(true, false);
    }

    /** The key's owner can sign with a nonce of zero, and a key of mixed order lets R be any small point. */
    @Test
    void onlyTheProviderAcceptsAnROfSmallOrder() throws Exception {
        Set<Edwards> accepted = new HashSet<>();
        for (BigInteger secret = ONE; accepted.size() < SMALL.size(); secret = secret.add(ONE)) {
            byte[] key = BASE.times(secret).plus(SMALL.get(1)).encode();
            for (Edwards small : SMALL) {
                byte[] r = small.encode();
                byte[] signature = signature(r, response(r, key, secret, BigInteger.ZERO));
                if (!accepted.contains(small) && verdict(key, signature).equals(true)) {
                    accepted.add(small);
                    Ed25519PublicKey strict = Ed25519PublicKey.decode(key);
                    assertThat(strict.verify(MESSAGE, signature)).isFalse();
                    assertThat(strict.verify(new ByteArrayInputStream(MESSAGE), signature))
                            .isFalse();
                }
            }
        }
    }

    @Test
    void everyNonCanonicalEncodingAndSomeThatAreNoPoint() throws Exception {
        List<BigInteger> encodings = new ArrayList<>(
                List.of(ONE.setBit(255), P.subtract(ONE).setBit(255), BigInteger.TWO, BigInteger.TWO.setBit(255)));
        for (BigInteger y = P; y.bitLength() == 255; y = y.add(ONE)) {
            encodings.addAll(List.of(y, y.setBit(255)));
        }
        assertThat(encodings).hasSize(4 + 38);
        for (BigInteger number : encodings) {
            byte[] bad = Edwards.bytes(number);
            assertThat(verdict(bad, signature(R.encode(), NONCE))).isEqualTo("InvalidKeyException");
            // Where the bytes stand for the identity, a lenient verifier would accept this.
            assertThat(verdict(A.encode(), signature(bad, response(bad, A.encode(), SECRET, BigInteger.ZERO))))
                    .isEqualTo("SignatureException");
        }
    }

    @Test
    void anSThatIsNotBelowTheOrderAndOtherLengths() throws Exception {
        byte[] key = A.encode();
        byte[] r = R.encode();
        BigInteger s = response(r, key, SECRET, NONCE);
        assertThat(verdict(key, signature(r, s))).isEqualTo(true);
        assertThat(verdict(key, signature(r, L.subtract(ONE)))).isEqualTo(false);
        for (BigInteger large : List.of(L, s.add(L), s.add(L.shiftLeft(3)), s.setBit(255))) {
            assertThat(verdict(key, signature(r, large))).isEqualTo("SignatureException");
        }
        for (int length : new int[] {0, 32, 63, 66, 114}) {
            assertThat(verdict(key, Arrays.copyOf(signature(r, s), length))).isEqualTo("SignatureException");
        }
        // Older JDKs let a 65th byte of zero pass, which later ones mended.
        PublicKey ours = edKey(TERCET, key);
        assertThat(Outcomes.of(TERCET, on -> Jca.verify(on, "Ed25519", ours, Arrays.copyOf(signature(r, s), 65))))
                .isEqualTo("SignatureException");
    }

    @Test
    void allZeroSecretsAreRefusedAndUnreducedPointsAreNot() throws Exception {
        KeyPair own = generate(SUN, "X25519", 1);
        Set<BigInteger> small = new HashSet<>(List.of(P.subtract(ONE), P, P.add(ONE)));
        for (Edwards point : SMALL.subList(1, 8)) {
            small.add(ONE.add(point.y())
                    .multiply(ONE.subtract(point.y()).modInverse(P))
                    .mod(P));
        }
        List<BigInteger> all = new ArrayList<>(small);
        // 2 is on the twist.
        all.addAll(List.of(BigInteger.TWO, P.add(BigInteger.valueOf(9)), P.add(BigInteger.valueOf(18))));
        for (BigInteger u : all) {
            for (BigInteger sent : List.of(u, u.setBit(255))) {
                X509EncodedKeySpec spki = new X509EncodedKeySpec(Algorithm25519.X25519.spki(Edwards.bytes(sent)));
                Object outcome = asSunEc(on -> agree(
                        on, own.getPrivate(), KeyFactory.getInstance("XDH", on).generatePublic(spki)));
                assertThat("InvalidKeyException".equals(outcome)).isEqualTo(small.contains(u));
                XECPublicKeySpec number = new XECPublicKeySpec(NamedParameterSpec.X25519, sent);
                asSunEc(on -> agree(
                        on, own.getPrivate(), KeyFactory.getInstance("XDH", on).generatePublic(number)));
            }
        }
    }

    /** Returns SunEC's verdict, having checked that the provider gives the same, as does the library but for small order. */
    private static Object verdict(byte[] key, byte[] signature) {
        Object verdict = asSunEc(on -> Jca.verify(on, "Ed25519", edKey(on, key), signature));
        if (verdict.equals("InvalidKeyException") || isSmall(key)) {
            assertThatExceptionOfType(InvalidInputException.class).isThrownBy(() -> Ed25519PublicKey.decode(key));
        } else {
            assertThat(Ed25519PublicKey.decode(key).prepare().verify(MESSAGE, signature))
                    .isEqualTo(verdict.equals(true) && !isSmall(Arrays.copyOf(signature, 32)));
        }
        return verdict;
    }

    private static boolean isSmall(byte[] encoded) {
        return SMALL.stream().anyMatch(point -> Arrays.equals(point.encode(), encoded));
    }

    private static PublicKey edKey(Provider provider, byte[] point) throws GeneralSecurityException {
        return KeyFactory.getInstance("Ed25519", provider)
                .generatePublic(new X509EncodedKeySpec(Algorithm25519.ED25519.spki(point)));
    }

    private static BigInteger response(byte[] r, byte[] key, BigInteger secret, BigInteger nonce)
            throws GeneralSecurityException {
        MessageDigest sha512 = MessageDigest.getInstance("SHA-512");
        sha512.update(r);
        sha512.update(key);
        return Edwards.number(sha512.digest(MESSAGE))
                .multiply(secret)
                .add(nonce)
                .mod(L);
    }

    private static byte[] signature(byte[] r, BigInteger s) {
        byte[] signature = Arrays.copyOf(r, 64);
        System.arraycopy(Edwards.bytes(s), 0, signature, 32, 32);
        return signature;
    }
}
