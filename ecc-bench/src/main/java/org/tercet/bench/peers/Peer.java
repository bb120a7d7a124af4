package org.tercet.bench.peers;

import java.security.Provider;
import java.security.Security;
import java.util.List;
import java.util.Objects;
import org.bouncycastle.jce.provider.BouncyCastleProvider;
import org.conscrypt.Conscrypt;
import org.tercet.bench.Fixtures;
import org.tercet.curve.Curve;
import org.tercet.provider.TercetProvider;
import org.tercet.scheme.X25519;

/** The JCA providers compared. None is installed: each is asked by name, so that none falls back on another. */
public enum Peer {
    TERCET("Tercet"),
    BOUNCY_CASTLE("BouncyCastle"),
    SUN_EC("SunEC"),
    CORRETTO("Corretto"),
    CONSCRYPT("Conscrypt");

    public static final String X25519 = "X25519";
    public static final String ED25519 = "Ed25519";

    private final String title;

    Peer(String title) {
        this.title = title;
    }

    public String title() {
        return title;
    }

    /** Whether this provider is benchmarked on a curve. BouncyCastle takes 3DIK keys, but only on its slow path. */
    public boolean has(String curve) {
        return switch (this) {
            case TERCET -> Curve.find(curve).isPresent() || JcaParty.is25519(curve);
            case BOUNCY_CASTLE -> !curve.startsWith("3dik");
            case SUN_EC -> List.of("P-256", "P-384", "P-521", X25519, ED25519).contains(curve);
            case CORRETTO ->
                List.of("P-256", "P-384", "P-521", "secp256k1", ED25519).contains(curve);
            case CONSCRYPT -> JcaParty.is25519(curve);
        };
    }

    public Provider provider() {
        return Fixtures.once(this, () -> switch (this) {
            case TERCET -> new TercetProvider();
            case BOUNCY_CASTLE -> new BouncyCastleProvider();
            case SUN_EC -> Objects.requireNonNull(Security.getProvider("SunEC"), "this JVM has no SunEC");
            case CORRETTO -> corretto();
            case CONSCRYPT -> Conscrypt.newProvider();
        });
    }

    /** By reflection, since the jar holds it only when built on 64-bit Linux. */
    private static Provider corretto() throws ReflectiveOperationException {
        // Without this it decodes no Ed25519 key, and would have to convert the JDK's at each use.
        System.setProperty("com.amazon.corretto.crypto.provider.registerEdKeyFactory", "true");
        Class<?> type = Class.forName("com.amazon.corretto.crypto.provider.AmazonCorrettoCryptoProvider");
        Provider provider = (Provider) type.getField("INSTANCE").get(null);
        type.getMethod("assertHealthy").invoke(provider);
        return provider;
    }
}
