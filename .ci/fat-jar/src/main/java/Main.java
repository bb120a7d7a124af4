import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.Signature;
import java.util.Map;
import org.tercet.provider.TercetProvider;

/** Signs with Tercet from a fat jar, and verifies with both Tercet and the JDK. */
public final class Main {
    public static void main(String[] arguments) throws Exception {
        TercetProvider.install();
        for (var names : Map.of("EC", "SHA256withECDSA", "Ed25519", "Ed25519").entrySet()) {
            KeyPair pair = KeyPairGenerator.getInstance(names.getKey(), "Tercet").generateKeyPair();
            Signature signer = Signature.getInstance(names.getValue(), "Tercet");
            signer.initSign(pair.getPrivate());
            byte[] signature = signer.sign();
            for (String provider : new String[] {"Tercet", "SunEC"}) {
                Signature verifier = Signature.getInstance(names.getValue(), provider);
                verifier.initVerify(pair.getPublic());
                if (!verifier.verify(signature)) {
                    throw new AssertionError(provider + " refused a signature of " + names.getValue());
                }
            }
        }
    }
}
