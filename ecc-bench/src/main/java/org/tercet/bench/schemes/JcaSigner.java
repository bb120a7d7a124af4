package org.tercet.bench.schemes;

import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.Signature;

record JcaSigner(Signature scheme, KeyPair pair) implements Keys.Signer {
    @Override
    public byte[] sign(byte[] text) throws GeneralSecurityException {
        scheme.initSign(pair.getPrivate());
        scheme.update(text);
        return scheme.sign();
    }

    @Override
    public boolean verify(byte[] text, byte[] signature) throws GeneralSecurityException {
        scheme.initVerify(pair.getPublic());
        scheme.update(text);
        return scheme.verify(signature);
    }
}
