import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import javax.crypto.Cipher;
import javax.crypto.spec.IvParameterSpec;
import javax.crypto.spec.SecretKeySpec;
import org.bouncycastle.asn1.x509.SubjectPublicKeyInfo;

/** The yardstick for start-up: a JVM that parses a public key and calls the cipher once. It protects nothing. */
final class BareCipher {
    private BareCipher() {}

    public static void main(String[] arguments) throws Exception {
        String base64 = Files.readString(Path.of(arguments[0])).replaceAll("-----.*-----", "");
        byte[] point = SubjectPublicKeyInfo.getInstance(Base64.getMimeDecoder().decode(base64))
                .getPublicKeyData()
                .getBytes();
        Cipher cipher = Cipher.getInstance("ChaCha20-Poly1305");
        cipher.init(
                Cipher.ENCRYPT_MODE, new SecretKeySpec(point, 1, 32, "ChaCha20"), new IvParameterSpec(new byte[12]));
        System.out.write(cipher.doFinal(Files.readAllBytes(Path.of(arguments[1]))));
        System.out.flush();
    }
}
