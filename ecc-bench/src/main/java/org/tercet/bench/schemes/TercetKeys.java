package org.tercet.bench.schemes;

import java.security.SecureRandom;
import java.util.function.BiPredicate;
import java.util.function.UnaryOperator;
import org.tercet.curve.Curve;
import org.tercet.curve.Multiplier;
import org.tercet.format.KeyFiles;
import org.tercet.key.EcPrivateKey;
import org.tercet.key.EcPublicKey;
import org.tercet.scheme.Ecdsa;
import org.tercet.scheme.Ecies;
import org.tercet.scheme.Ecnr;

/** ECIES, ECDSA and ECNR on one of Tercet's engines. */
record TercetKeys(EcPrivateKey key, EcPublicKey publicKey, Multiplier engine) implements Keys {
    private static final SecureRandom RANDOM = new SecureRandom();

    static TercetKeys generate(Curve curve, Multiplier engine) {
        EcPrivateKey key = EcPrivateKey.generate(curve, RANDOM, engine);
        return new TercetKeys(key, key.publicKey(), engine);
    }

    @Override
    public byte[] encodePublic() {
        return KeyFiles.toSpki(publicKey);
    }

    @Override
    public byte[] encrypt(byte[] text) {
        return Ecies.on(key.curve()).withMultiplier(engine).encrypt(publicKey, text);
    }

    @Override
    public byte[] decrypt(byte[] ciphertext) {
        return Ecies.on(key.curve()).withMultiplier(engine).decrypt(key, ciphertext);
    }

    @Override
    public Signer signer() {
        Ecdsa ecdsa = Ecdsa.on(key.curve()).withMultiplier(engine);
        return new Bound(text -> ecdsa.sign(key, text), (text, signature) -> ecdsa.verify(publicKey, text, signature));
    }

    @Override
    public Signer ecnrSigner() {
        Ecnr ecnr = Ecnr.on(key.curve()).withMultiplier(engine);
        return new Bound(text -> ecnr.sign(key, text), (text, signature) -> ecnr.verify(publicKey, text, signature));
    }

    private record Bound(UnaryOperator<byte[]> signing, BiPredicate<byte[], byte[]> verifying) implements Signer {
        @Override
        public byte[] sign(byte[] text) {
            return signing.apply(text);
        }

        @Override
        public boolean verify(byte[] text, byte[] signature) {
            return verifying.test(text, signature);
        }
    }
}
