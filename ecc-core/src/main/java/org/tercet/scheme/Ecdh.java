package org.tercet.scheme;

import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.tercet.curve.Curve;
import org.tercet.curve.Multiplier;
import org.tercet.curve.Point;
import org.tercet.curve.Scalar;
import org.tercet.key.EcPrivateKey;
import org.tercet.key.EcPublicKey;

/**
 * Elliptic-curve Diffie-Hellman (SEC 1, section 3.3.1).
 *
 * <p>The secret is the Weierstrass x-coordinate of the shared point, at the field's full width. It is not uniformly
 * random: pass it through a key-derivation function, or use {@link Hpke}, which does.
 */
public final class Ecdh {
    private Ecdh() {}

    /**
     * Returns the secret that the owners of the two keys share.
     *
     * @throws org.tercet.InvalidInputException if the keys are on different curves
     */
    public static byte[] agree(EcPrivateKey own, EcPublicKey peer) {
        return agree(own, peer, Setting.on(own.curve()));
    }

    /** Returns the same secret, computed by the given engine. */
    public static byte[] agree(EcPrivateKey own, EcPublicKey peer, Multiplier multiplier) {
        return agree(own, peer, Setting.on(own.curve()).with(multiplier));
    }

    private static byte[] agree(EcPrivateKey own, EcPublicKey peer, Setting setting) {
        // A public key has prime order n and a private key is below n, so the product is never the identity.
        return setting.agree(own.scalar(), setting.cached(setting.pointOf(peer)));
    }

    /**
     * Returns the secret of each own key with the peer at its index. They share an inversion and the {@link
     * org.tercet.curve.Lanes}. Two keys on different curves fail their own item alone.
     *
     * @throws IllegalArgumentException if the lists differ in length
     */
    public static List<Outcome<byte[]>> agreeAll(List<EcPrivateKey> own, List<EcPublicKey> peers) {
        return Bulk.of(own, peers, Ecdh::pair).outcomes(Ecdh::products, (pair, product) -> product.encodeX());
    }

    private static Pair pair(EcPrivateKey own, EcPublicKey peer) {
        Setting setting = Setting.on(own.curve());
        return new Pair(own.scalar(), setting.cached(setting.pointOf(peer)));
    }

    private record Pair(Scalar k, Point peer) {}

    private static List<Point> products(List<Pair> pairs) {
        Map<Curve, Iterator<Point>> products = new HashMap<>();
        pairs.stream().collect(Collectors.groupingBy(pair -> pair.k().curve())).forEach((curve, group) -> {
            List<Point> peers = group.stream().map(Pair::peer).toList();
            products.put(
                    curve,
                    Multiplier.tuned()
                            .multiplyAll(peers, group.stream().map(Pair::k).toList())
                            .iterator());
        });
        return pairs.stream()
                .map(pair ->
                        Objects.requireNonNull(products.get(pair.k().curve())).next())
                .toList();
    }
}
