package org.tercet.lanes;

import java.util.Collections;
import java.util.List;
import org.tercet.curve.Curve;
import org.tercet.curve.Lanes;
import org.tercet.key.EcPrivateKey;
import org.tercet.scheme.Ecdsa;
import org.tercet.scheme.Outcome;

/** A short program that {@link LanesTest} runs under various flags. With an argument it asks for the lanes, and why. */
final class OrdinaryUse {
    private OrdinaryUse() {}

    public static void main(String[] arguments) {
        Curve curve = Curve.named(arguments.length > 0 ? arguments[0] : "P-256");
        int lanes = arguments.length > 0 ? Lanes.warmUp(curve) : Lanes.inUse(curve);
        List<EcPrivateKey> keys = EcPrivateKey.generateAll(curve, 9);
        List<byte[]> messages = Collections.nCopies(9, new byte[1]);
        Ecdsa ecdsa = Ecdsa.on(curve);
        List<Boolean> verdicts = ecdsa.verifyAll(
                keys.stream().map(EcPrivateKey::publicKey).toList(),
                messages,
                ecdsa.signAll(keys, messages).stream().map(Outcome::get).toList());
        System.out.println(lanes + " lanes, " + Collections.frequency(verdicts, true) + " verified");
        if (arguments.length > 0) {
            System.out.println(Lanes.status(arguments[0]));
        }
    }
}
