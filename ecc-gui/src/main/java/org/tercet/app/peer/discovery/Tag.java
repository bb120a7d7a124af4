package org.tercet.app.peer.discovery;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.GeneralSecurityException;
import java.util.HexFormat;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;
import org.tercet.key.EcPublicKey;

/** Stands for a key in one announcement. Only somebody who has that public key can tell whose it is. */
public record Tag(String instance, String hex) {
    static final int BYTES = 16;

    private static final String ALGORITHM = "HmacSHA256";

    static Tag of(EcPublicKey key, String instance) {
        try {
            Mac mac = Mac.getInstance(ALGORITHM);
            mac.init(new SecretKeySpec(key.encode(), ALGORITHM));
            byte[] tag = mac.doFinal(("tercet-announce/v1 " + instance).getBytes(UTF_8));
            return new Tag(instance, HexFormat.of().formatHex(tag, 0, BYTES));
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException(e);
        }
    }
}
