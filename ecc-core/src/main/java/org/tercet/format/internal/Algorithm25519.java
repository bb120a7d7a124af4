package org.tercet.format.internal;

import java.util.Arrays;
import java.util.Optional;
import org.tercet.key.AnyPrivateKey;
import org.tercet.key.AnyPublicKey;
import org.tercet.key.Ed25519PrivateKey;
import org.tercet.key.Ed25519PublicKey;
import org.tercet.key.X25519PrivateKey;
import org.tercet.key.X25519PublicKey;

/** Ed25519 and X25519 in SubjectPublicKeyInfo and PKCS#8 (RFC 8410), as OpenSSL and the JDK both write them. */
public enum Algorithm25519 {
    ED25519("Ed25519", "1.3.101.112"),
    X25519("X25519", "1.3.101.110");

    static final int KEY_BYTES = 32;

    private final String title;
    private final String oid;

    @SuppressWarnings("ImmutableEnumChecker")
    private final byte[] identifier;

    Algorithm25519(String title, String oid) {
        this.title = title;
        this.oid = oid;
        this.identifier = DerWriter.sequence(DerWriter.oid(oid));
    }

    /** By the name that {@code --curve} and JWK give it. */
    public static Optional<Algorithm25519> find(String name) {
        return Arrays.stream(values())
                .filter(type -> type.title.equalsIgnoreCase(name))
                .findFirst();
    }

    public AnyPrivateKey generate() {
        return this == ED25519 ? Ed25519PrivateKey.generate() : X25519PrivateKey.generate();
    }

    AnyPrivateKey privateKey(byte[] secret) {
        return this == ED25519 ? Ed25519PrivateKey.fromBytes(secret) : X25519PrivateKey.fromBytes(secret);
    }

    public AnyPublicKey publicKey(byte[] point) {
        return this == ED25519 ? Ed25519PublicKey.decode(point) : X25519PublicKey.decode(point);
    }

    @Override
    public String toString() {
        return title;
    }

    public String oid() {
        return oid;
    }

    /** The point is the end of the encoding. */
    public byte[] spki(byte[] point) {
        return DerWriter.sequence(identifier, DerWriter.bits(point));
    }

    /** The secret is the end of the encoding. */
    public byte[] pkcs8(byte[] secret) {
        return DerWriter.sequence(DerWriter.integer(0), identifier, DerWriter.octets(DerWriter.octets(secret)));
    }
}
