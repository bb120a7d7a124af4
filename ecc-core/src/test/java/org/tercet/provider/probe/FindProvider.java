package org.tercet.provider.probe;

import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.Provider;
import java.security.spec.ECGenParameterSpec;
import java.security.spec.X509EncodedKeySpec;
import java.util.ServiceLoader;
import javax.crypto.KeyAgreement;

/** A program that knows the provider only by its name. */
public final class FindProvider {
    private FindProvider() {}

    public static void main(String[] arguments) throws GeneralSecurityException {
        for (Provider provider : ServiceLoader.load(Provider.class)) {
            if (provider.getName().equals("Tercet")) {
                KeyPairGenerator generator = KeyPairGenerator.getInstance("EC", provider);
                generator.initialize(new ECGenParameterSpec("3dik-255"));
                KeyPair pair = generator.generateKeyPair();
                X509EncodedKeySpec encoded =
                        new X509EncodedKeySpec(pair.getPublic().getEncoded());
                KeyAgreement agreement = KeyAgreement.getInstance("ECDH", provider);
                agreement.init(pair.getPrivate());
                agreement.doPhase(KeyFactory.getInstance("EC", provider).generatePublic(encoded), true);
                System.out.println(agreement.generateSecret().length + " bytes agreed in module "
                        + provider.getClass().getModule().getName());
            }
        }
    }
}
