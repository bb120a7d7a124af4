package org.tercet.app.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.concurrent.Callable;
import org.tercet.InvalidInputException;
import org.tercet.key.AnyPrivateKey;
import org.tercet.key.AnyPublicKey;
import org.tercet.key.EcPrivateKey;
import org.tercet.key.EcPublicKey;
import org.tercet.key.X25519PrivateKey;
import org.tercet.key.X25519PublicKey;
import org.tercet.scheme.Ecdh;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "agree", description = "Print the raw ECDH or X25519 secret of two keys, in hex.")
final class AgreeCommand implements Callable<Integer> {
    private final Shell shell;

    @Option(
            names = {"-i", "--identity"},
            required = true,
            paramLabel = "KEY",
            description = "A private key file. There is no default: with your identity, the secret could open what"
                    + " was sent to you.")
    private Path keyFile = Path.of("");

    @Option(
            names = {"-r", "--peer"},
            required = true,
            paramLabel = "PUB",
            description = "The other side's key file, or a contact's name.")
    private String peerName = "";

    @Mixin
    private final KeyOptions keys = new KeyOptions();

    @Mixin
    private final WeakOption weak = new WeakOption();

    AgreeCommand(Shell shell) {
        this.shell = shell;
    }

    @Override
    public Integer call() throws IOException {
        AnyPrivateKey own = keys.read(keyFile, shell).anyPrivateKey();
        keys.assumeCurveOf(own);
        AnyPublicKey peer = keys.find(peerName, shell).anyPublicKey();
        keys.requireUsed();
        weak.check(own.publicKey());
        shell.out().println(HexFormat.of().formatHex(agree(own, peer)));
        return 0;
    }

    private static byte[] agree(AnyPrivateKey own, AnyPublicKey peer) {
        if (own instanceof EcPrivateKey secret && peer instanceof EcPublicKey open) {
            return Ecdh.agree(secret, open);
        } else if (own instanceof X25519PrivateKey secret && peer instanceof X25519PublicKey open) {
            return secret.agree(open);
        }
        throw new InvalidInputException("Your key is " + own.algorithm() + " and the peer's is " + peer.algorithm()
                + ". Agreeing takes two X25519 keys, or two EC keys on one curve.");
    }
}
