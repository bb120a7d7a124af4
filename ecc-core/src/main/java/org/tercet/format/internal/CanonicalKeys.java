package org.tercet.format.internal;

import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.tercet.InvalidInputException;
import org.tercet.curve.Curve;
import org.tercet.key.AnyPrivateKey;
import org.tercet.key.AnyPublicKey;
import org.tercet.key.EcPrivateKey;
import org.tercet.key.EcPublicKey;
import org.tercet.key.Ed25519PrivateKey;
import org.tercet.key.Ed25519PublicKey;
import org.tercet.key.X25519PrivateKey;
import org.tercet.text.SmallFile;

/**
 * Strict DER, without the parser where it can be avoided. On one curve, the usual encodings of all keys differ only in
 * the scalar and the point, so once a named curve has been met, coding its keys is comparing and copying.
 */
public final class CanonicalKeys {
    private static final List<CanonicalKeys> MET = new CopyOnWriteArrayList<>();

    private final Curve curve;
    private final int scalarLength;
    private final int pointLength;

    // Each is an encoding with zeros where the key goes.
    private final byte[] spki;
    private final byte[] pkcs8;
    private final byte[] pkcs8WithoutPoint;
    private final int scalarOffset;

    private CanonicalKeys(Curve curve) {
        this.curve = curve;
        scalarLength = curve.scalarBytes();
        pointLength = 1 + 2 * curve.fieldBytes();
        byte[] scalar = new byte[scalarLength];
        byte[] point = new byte[pointLength];
        spki = KeyEncodings.spki(curve, point);
        pkcs8 = KeyEncodings.pkcs8(curve, scalar, point);
        pkcs8WithoutPoint = KeyEncodings.pkcs8(curve, scalar, null);
        scalar[0] = 1;
        scalarOffset = Arrays.mismatch(pkcs8, KeyEncodings.pkcs8(curve, scalar, point));
    }

    public static byte[] toPkcs8(AnyPrivateKey key) {
        if (key instanceof EcPrivateKey ec) {
            return ecPkcs8(ec);
        }
        return key instanceof Ed25519PrivateKey signer
                ? Algorithm25519.ED25519.pkcs8(signer.toBytes())
                : Algorithm25519.X25519.pkcs8(((X25519PrivateKey) key).toBytes());
    }

    public static byte[] toSpki(AnyPublicKey key) {
        if (key instanceof EcPublicKey ec) {
            return ecSpki(ec);
        }
        return (key instanceof Ed25519PublicKey ? Algorithm25519.ED25519 : Algorithm25519.X25519).spki(key.encode());
    }

    private static byte[] ecSpki(EcPublicKey key) {
        CanonicalKeys layout = of(key.curve());
        return layout.withPoint(layout.spki, key);
    }

    private static byte[] ecPkcs8(EcPrivateKey key) {
        CanonicalKeys layout = of(key.curve());
        byte[] der = layout.withPoint(layout.pkcs8, key.publicKey());
        byte[] scalar = key.scalar().toBytes();
        System.arraycopy(scalar, 0, der, layout.scalarOffset, layout.scalarLength);
        Arrays.fill(scalar, (byte) 0);
        return der;
    }

    public static AnyPublicKey anyFromSpki(byte[] der) {
        return Structures25519.readSpki(parse(der)).orElseGet(() -> fromSpki(der));
    }

    public static AnyPrivateKey anyFromPkcs8(byte[] der) {
        return Structures25519.readPkcs8(parse(der)).orElseGet(() -> fromPkcs8(der));
    }

    public static EcPublicKey fromSpki(byte[] der) {
        for (CanonicalKeys layout : MET) {
            int pointOffset = der.length - layout.pointLength;
            if (agree(der, layout.spki, 0, pointOffset) && der[pointOffset] == Points.UNCOMPRESSED) {
                return EcPublicKey.decode(layout.curve, Arrays.copyOfRange(der, pointOffset, der.length));
            }
        }
        EcPublicKey key = KeyStructures.readSpki(parse(der), null);
        of(key.curve());
        return key;
    }

    public static EcPrivateKey fromPkcs8(byte[] der) {
        for (CanonicalKeys layout : MET) {
            int pointOffset = der.length - layout.pointLength;
            if (agree(der, layout.pkcs8, 0, layout.scalarOffset)
                    && agree(der, layout.pkcs8, layout.scalarOffset + layout.scalarLength, pointOffset)) {
                EcPrivateKey key = layout.keyAt(der, layout.scalarOffset);
                Points.requireMatch(key, Arrays.copyOfRange(der, pointOffset, der.length));
                return key;
            }
            if (agree(der, layout.pkcs8WithoutPoint, 0, der.length - layout.scalarLength)) {
                return layout.keyAt(der, der.length - layout.scalarLength);
            }
        }
        EcPrivateKey key = KeyStructures.readPkcs8(parse(der), null);
        of(key.curve());
        return key;
    }

    /** Users' own curves are not kept: there is no end to them, and strict decoding must not come to accept one. */
    private static CanonicalKeys of(Curve curve) {
        for (CanonicalKeys layout : MET) {
            if (layout.curve.equals(curve)) {
                return layout;
            }
        }
        CanonicalKeys layout = new CanonicalKeys(curve);
        if (curve.isNamed()) {
            // A race adds a curve twice, and either copy serves.
            MET.add(layout);
        }
        return layout;
    }

    public static Der parse(byte[] der) {
        if (der.length == 0 || der[0] != Der.SEQUENCE) {
            throw new InvalidInputException(
                    "The key is not in DER. PEM, base64, hex and raw keys need decoding first, as KeyReader does.");
        }
        return Der.parseStrictly(SmallFile.checkSize(der, "key"));
    }

    private static boolean agree(byte[] der, byte[] template, int from, int to) {
        return der.length == template.length && Arrays.equals(der, from, to, template, from, to);
    }

    private byte[] withPoint(byte[] template, EcPublicKey key) {
        byte[] der = template.clone();
        System.arraycopy(key.encode(), 0, der, der.length - pointLength, pointLength);
        return der;
    }

    private EcPrivateKey keyAt(byte[] der, int offset) {
        byte[] scalar = Arrays.copyOfRange(der, offset, offset + scalarLength);
        try {
            return EcPrivateKey.fromBytes(curve, scalar);
        } finally {
            Arrays.fill(scalar, (byte) 0);
        }
    }
}
