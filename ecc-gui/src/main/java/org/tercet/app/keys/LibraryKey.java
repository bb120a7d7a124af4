package org.tercet.app.keys;

import java.util.HexFormat;
import org.jspecify.annotations.Nullable;
import org.tercet.curve.Curve;
import org.tercet.format.KeyFiles;
import org.tercet.format.KeyReader;
import org.tercet.key.AnyPrivateKey;
import org.tercet.key.AnyPublicKey;
import org.tercet.key.EcPublicKey;
import org.tercet.text.BareBytes;
import org.tercet.text.Text;

/** The forms that the library reads: PEM, DER, certificates, PKCS#12 and raw keys. */
final class LibraryKey implements KeyForm {
    private final byte[] content;
    private final @Nullable Curve curve;

    LibraryKey(byte[] content, @Nullable Curve curve) {
        this.content = content;
        this.curve = curve;
    }

    @Override
    public AnyPrivateKey privateKey(char @Nullable [] passphrase) {
        return reader(passphrase).readPrivateKey(content, AnyPrivateKey.class);
    }

    @Override
    public AnyPublicKey publicKey(char @Nullable [] passphrase) {
        return reader(passphrase).readPublicKey(content, AnyPublicKey.class);
    }

    /** A compressed point is a byte longer than a scalar, unless that has a sign byte, and starts with 02 or 03. */
    @Override
    public boolean isBareNumber() {
        if (curve == null) {
            return false;
        }
        String digits = hexDigits();
        boolean signByte = digits.startsWith("00") && digits.length() <= 2 * (curve.scalarBytes() + 1);
        return signByte || (!digits.isEmpty() && digits.length() <= 2 * curve.fieldBytes());
    }

    /** BIP 340 writes a public key as its x coordinate alone. */
    @Override
    public boolean mayBeEitherHalf() {
        return curve != null && curve.name().equals("secp256k1") && hexDigits().length() == 2 * curve.fieldBytes();
    }

    /** An x coordinate stands for the point with an even y. */
    @Override
    public AnyPublicKey barePublicKey() {
        if (curve == null || !mayBeEitherHalf()) {
            return publicKey(null);
        }
        BareBytes.refuseBase58(Text.mend(content), bytes -> bytes.length == curve.fieldBytes());
        return EcPublicKey.decode(curve, HexFormat.of().parseHex("02" + hexDigits()));
    }

    private String hexDigits() {
        String text = Text.mend(content);
        return BareBytes.hexDigits(text)
                .or(() -> BareBytes.base64(text).map(HexFormat.of()::formatHex))
                .orElse("");
    }

    private KeyReader reader(char @Nullable [] passphrase) {
        KeyReader reader = curve == null ? KeyFiles.reader() : KeyFiles.reader().withCurve(curve);
        return passphrase == null ? reader : reader.withPassphrase(passphrase);
    }
}
