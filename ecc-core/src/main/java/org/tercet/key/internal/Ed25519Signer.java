package org.tercet.key.internal;

import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.tercet.tuned.edwards.BasePoint;
import org.tercet.tuned.edwards.Batches25519;
import org.tercet.tuned.edwards.Scalars25519;

/** The expanded secret of an Ed25519 key, and the steps of signing (RFC 8032, section 5.1.6). Thread-safe. */
public final class Ed25519Signer {
    private final long[] scalar;
    private final byte[] noncePrefix;
    private volatile byte @Nullable [] publicKey;

    /** A message and its nonce. Signing wipes the nonce, so signing it again would give the key away. */
    public final class Request {
        private final byte[] message;
        private final long[] nonce;

        /** The nonce and the challenge must come from the same bytes: one nonce with two challenges gives the key away. */
        private Request(byte[] message) {
            this.message = message.clone();
            this.nonce = Scalars25519.reduce(nonceDigest().digest(this.message));
        }

        private byte[] signWith(byte[] r) {
            return signature(r, nonce, challenge(r).digest(message));
        }

        private Ed25519Signer signer() {
            return Ed25519Signer.this;
        }
    }

    public Ed25519Signer(byte[] seed) {
        byte[] expanded = Ed25519Verifier.sha512().digest(seed);
        byte[] clamped = Scalars25519.clamped(expanded);
        this.scalar = Scalars25519.reduce(clamped);
        this.noncePrefix = Arrays.copyOfRange(expanded, clamped.length, expanded.length);
        Arrays.fill(expanded, (byte) 0);
        Arrays.fill(clamped, (byte) 0);
    }

    /** Returns the encoded public key, which the caller must not change. */
    public byte[] publicKey() {
        byte[] known = publicKey;
        if (known == null) {
            known = BasePoint.edwardsMultiple(scalar);
            publicKey = known;
        }
        return known;
    }

    /** Signs a copy of the message. */
    public byte[] sign(byte[] message) {
        Request request = new Request(message);
        return request.signWith(BasePoint.edwardsMultiple(request.nonce));
    }

    /** Copies the message, for {@link #signAll}. */
    public Request request(byte[] message) {
        return new Request(message);
    }

    /** Signs each request. The public keys that are not yet known are worked out in the same batch. */
    public static List<byte[]> signAll(List<Request> requests) {
        List<long[]> scalars = new ArrayList<>();
        Set<Ed25519Signer> withoutPublicKey = new LinkedHashSet<>();
        for (Request request : requests) {
            scalars.add(request.nonce);
            if (request.signer().publicKey == null) {
                withoutPublicKey.add(request.signer());
            }
        }
        for (Ed25519Signer signer : withoutPublicKey) {
            scalars.add(signer.scalar);
        }
        List<byte[]> multiples = Batches25519.edwardsMultiples(scalars);
        int next = requests.size();
        for (Ed25519Signer signer : withoutPublicKey) {
            signer.publicKey = multiples.get(next++);
        }
        List<byte[]> signatures = new ArrayList<>(requests.size());
        for (int i = 0; i < requests.size(); i++) {
            signatures.add(requests.get(i).signWith(multiples.get(i)));
        }
        return signatures;
    }

    /** Returns the hash that gives the nonce, once the message has been added to it. */
    public MessageDigest nonceDigest() {
        MessageDigest digest = Ed25519Verifier.sha512();
        digest.update(noncePrefix);
        return digest;
    }

    /** Returns the hash that gives k, once the message has been added to it. */
    public MessageDigest challenge(byte[] r) {
        return Ed25519Verifier.challenge(r, publicKey());
    }

    /** Returns R and then S = challenge·scalar + nonce, and wipes the nonce. */
    public byte[] signature(byte[] r, long[] nonce, byte[] challenge) {
        byte[] s = Scalars25519.multiplyAdd(Scalars25519.reduce(challenge), scalar, nonce);
        Arrays.fill(nonce, 0);
        byte[] signature = Arrays.copyOf(r, r.length + s.length);
        System.arraycopy(s, 0, signature, r.length, s.length);
        return signature;
    }
}
