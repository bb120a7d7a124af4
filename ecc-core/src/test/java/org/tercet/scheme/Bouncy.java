package org.tercet.scheme;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigInteger;
import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.PrivateKey;
import java.security.Provider;
import java.security.PublicKey;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.bouncycastle.asn1.ASN1Encodable;
import org.bouncycastle.asn1.ASN1Integer;
import org.bouncycastle.asn1.DERSequence;
import org.bouncycastle.crypto.params.ECDomainParameters;
import org.bouncycastle.crypto.params.ECPrivateKeyParameters;
import org.bouncycastle.crypto.params.ECPublicKeyParameters;
import org.bouncycastle.jce.provider.BouncyCastleProvider;
import org.bouncycastle.jce.spec.ECParameterSpec;
import org.bouncycastle.jce.spec.ECPrivateKeySpec;
import org.bouncycastle.jce.spec.ECPublicKeySpec;
import org.bouncycastle.math.ec.ECCurve;
import org.tercet.curve.Curve;
import org.tercet.key.EcPrivateKey;
import org.tercet.key.EcPublicKey;

/** Our curves and keys as BouncyCastle, the oracle, takes them. 3DIK curves go in their shifted form. */
final class Bouncy {
    private static final Map<Curve, ECDomainParameters> DOMAINS = new ConcurrentHashMap<>();

    private static final class Installed {
        static final Provider PROVIDER = new BouncyCastleProvider();
    }

    private Bouncy() {}

    static Provider provider() {
        return Installed.PROVIDER;
    }

    static ECDomainParameters domain(Curve curve) {
        return DOMAINS.computeIfAbsent(curve, ours -> {
            ECCurve theirs =
                    new ECCurve.Fp(ours.p(), ours.weierstrassA(), ours.weierstrassB(), ours.order(), ours.cofactor());
            return new ECDomainParameters(
                    theirs, theirs.decodePoint(ours.generator().encode()), ours.order(), ours.cofactor());
        });
    }

    static ECPrivateKeyParameters parameters(EcPrivateKey key) {
        return new ECPrivateKeyParameters(key.scalar().toBigIntegerVarTime(), domain(key.curve()));
    }

    static ECPublicKeyParameters parameters(EcPublicKey key) {
        ECDomainParameters domain = domain(key.curve());
        return new ECPublicKeyParameters(domain.getCurve().decodePoint(key.encode()), domain);
    }

    static PrivateKey jca(EcPrivateKey key) throws GeneralSecurityException {
        return KeyFactory.getInstance("EC", provider())
                .generatePrivate(new ECPrivateKeySpec(parameters(key).getD(), spec(key.curve())));
    }

    static PublicKey jca(EcPublicKey key) throws GeneralSecurityException {
        return KeyFactory.getInstance("EC", provider())
                .generatePublic(new ECPublicKeySpec(parameters(key).getQ(), spec(key.curve())));
    }

    /** Writes any two integers, in range or not. */
    static byte[] der(BigInteger r, BigInteger s) {
        try {
            return new DERSequence(new ASN1Encodable[] {new ASN1Integer(r), new ASN1Integer(s)}).getEncoded();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static String name(Hash hash) {
        return hash.toString().replace("-", "");
    }

    private static ECParameterSpec spec(Curve curve) {
        ECDomainParameters domain = domain(curve);
        return new ECParameterSpec(domain.getCurve(), domain.getG(), domain.getN(), domain.getH());
    }
}
