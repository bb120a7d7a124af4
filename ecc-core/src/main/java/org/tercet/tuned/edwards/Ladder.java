package org.tercet.tuned.edwards;

import static org.tercet.tuned.edwards.Field25519.FIELD;

import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.List;
import org.tercet.InvalidInputException;
import org.tercet.tuned.field.ConstantTime;
import org.tercet.tuned.field.FusedField;
import org.tercet.tuned.field.LaneField;
import org.tercet.tuned.field.LaneSupport;
import org.tercet.tuned.field.Levels;

/**
 * Montgomery's ladder on v² = u³ + 486662u² + u and its twist (RFC 7748, section 5). No branch or index depends on a
 * scalar or on a point.
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared, and never changed.
public final class Ladder {
    private static final int TOP_BIT = 254;

    /** A {@linkplain Scalars25519#clamped clamped} scalar, and the u of a point. */
    public record Input(byte[] k, byte[] u) {}

    /** The point with u = x/z. The identity has z = 0, and is encoded as zeros. */
    record Product(long[] x, long[] z) {
        byte[] encode() {
            long[] inverse = FIELD.element();
            FIELD.invert(inverse, z);
            return Field25519.encode(Field25519.product(x, inverse));
        }
    }

    private final FusedField field;

    // The latest doubling is (x2 : z2) and the latest sum (x3 : z3). They always differ by the point with u = x1.
    private final long[] x1;
    private final long[] x2;
    private final long[] z2;
    private final long[] x3;
    private final long[] z3;

    // Scratch space.
    private final long[] a;
    private final long[] b;
    private final long[] c;
    private final long[] d;

    private Ladder(FusedField field, long[] u) {
        this.field = field;
        this.x1 = u;
        this.x2 = field.one();
        this.z2 = field.element();
        this.x3 = u.clone();
        this.z3 = field.one();
        this.a = field.element();
        this.b = field.element();
        this.c = field.element();
        this.d = field.element();
    }

    /** Returns the u of k·P, or zeros for the identity. k must be {@linkplain Scalars25519#clamped clamped}. */
    public static byte[] multiply(byte[] k, byte[] u) {
        return product(new Input(k, u)).encode();
    }

    /** Returns a product as a shared secret, or throws if the peer's point had small order. */
    public static byte[] requireSecret(byte[] product) {
        if (MessageDigest.isEqual(product, new byte[product.length])) {
            throw new InvalidInputException("The X25519 public key has small order, so the secret would be all zeros.");
        }
        return product;
    }

    static Product product(Input input) {
        return LaneSupport.isAllowed() ? SingleCalls.LADDER.run(input) : productWithoutLanes(input);
    }

    static Product productWithoutLanes(Input input) {
        Ladder ladder = new Ladder(FIELD, Field25519.decode(input.u));
        ladder.run(new byte[][] {input.k});
        return new Product(ladder.x2, ladder.z2);
    }

    /** The same with (x2, z2, x3, z3) in four lanes, and each step in three levels. */
    static Product product(Levels step, Input input) {
        long[] x1 = Field25519.decode(input.u);
        long[] points = step.operand(FIELD.one(), FIELD.element(), x1, FIELD.one());
        long[] difference = step.operand(x1, x1, x1, x1);
        for (int i = TOP_BIT; i >= 0; i--) {
            step.apply(points, difference, swapMask(input.k, i));
        }
        return new Product(Levels.get(points, 0), Levels.get(points, 1));
    }

    /** The same with one ladder in each lane. */
    static List<Product> products(LaneField lanes, List<Input> inputs) {
        long[] u = lanes.element();
        byte[][] scalars = new byte[lanes.lanes()][];
        for (int lane = 0; lane < scalars.length; lane++) {
            lanes.put(u, lane, Field25519.decode(inputs.get(lane).u));
            scalars[lane] = inputs.get(lane).k;
        }
        Ladder ladder = new Ladder(lanes, u);
        ladder.run(scalars);
        List<Product> products = new ArrayList<>(scalars.length);
        for (int lane = 0; lane < scalars.length; lane++) {
            products.add(new Product(lanes.get(ladder.x2, lane), lanes.get(ladder.z2, lane)));
        }
        return products;
    }

    /** Shares one inversion, and overwrites the products. An identity becomes 0/1, as its z would zero all others. */
    static List<byte[]> encodeAll(List<Product> products) {
        long[] zero = FIELD.element();
        long[] one = FIELD.one();
        List<long[]> denominators = new ArrayList<>(products.size());
        for (Product product : products) {
            long identity = FIELD.zeroMask(product.z);
            ConstantTime.copyIf(product.x, zero, identity);
            ConstantTime.copyIf(product.z, one, identity);
            denominators.add(product.z);
        }
        List<long[]> inverses = FIELD.invertAll(denominators);
        List<byte[]> encoded = new ArrayList<>(products.size());
        for (int i = 0; i < products.size(); i++) {
            encoded.add(Field25519.encode(Field25519.product(products.get(i).x, inverses.get(i))));
        }
        return encoded;
    }

    /** The last bit of k is 0, so the last step doubles its way to k·P and no final swap is needed. */
    private void run(byte[][] scalarOfEachLane) {
        long[] masks = new long[scalarOfEachLane.length];
        for (int i = TOP_BIT; i >= 0; i--) {
            for (int lane = 0; lane < masks.length; lane++) {
                masks[lane] = swapMask(scalarOfEachLane[lane], i);
            }
            step(masks);
        }
    }

    /** All ones if bit i differs from the one above it. Clamping cleared bit 255. */
    private static long swapMask(byte[] k, int i) {
        return -(((k[i >> 3] >> (i & 7)) ^ (k[(i + 1) >> 3] >> ((i + 1) & 7))) & 1);
    }

    /**
     * Adds the two points, and doubles the second if the mask is all ones and otherwise the first. Their sum does not
     * depend on their order, so this choice stands in for the RFC's swap.
     */
    private void step(long[] second) {
        field.add(a, x2, z2); // A
        field.subtract(b, x2, z2); // B
        field.add(c, x3, z3); // C
        field.subtract(d, x3, z3); // D
        field.multiply(x2, d, a); // DA
        field.multiply(z2, c, b); // CB
        field.swapIf(a, c, second);
        field.swapIf(b, d, second);
        field.add(x3, x2, z2);
        field.subtract(z3, x2, z2);
        field.square(a, a); // AA
        field.square(b, b); // BB
        field.square(z3, z3);
        field.subtract(c, a, b); // E = AA − BB
        field.square(x3, x3); // x3 = (DA + CB)²
        field.addMultiple(d, c, c, 478); // 479·E: the factor 121666 is too large for one step, but is 479·254
        field.multiply(z3, z3, x1); // z3 = x1·(DA − CB)²
        field.addMultiple(d, b, d, 254); // BB + 121666·E, which is AA + a24·E
        field.multiply(x2, a, b); // x2 = AA·BB
        field.multiply(z2, c, d); // z2 = E·(AA + a24·E)
    }
}
