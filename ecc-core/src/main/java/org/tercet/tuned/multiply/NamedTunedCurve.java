package org.tercet.tuned.multiply;

import java.math.BigInteger;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tercet.tuned.field.FusedField;
import org.tercet.tuned.field.LaneSupport;
import org.tercet.tuned.field.LimbField;
import org.tercet.tuned.field.Modulus;
import org.tercet.tuned.group.Projective;
import org.tercet.tuned.group.Weierstrass;

/** A built-in curve: picks the fastest method for each product. */
final class NamedTunedCurve extends TunedCurve {
    final FusedField field;
    private final Splitting splitting;
    final VariableBase variableBase;
    final byte[] generator;
    private final @Nullable LaneProducts lanes;
    private volatile @Nullable InterleavedSumVarTime interleaved;

    /** Kept here so that the lanes' race shares it with the curve's generator. */
    private volatile @Nullable FixedBase generatorTable;

    NamedTunedCurve(FusedField field, BigInteger a, BigInteger b, Modulus order, byte[] generator) {
        super(Weierstrass.scaled(field, a, b), order);
        this.field = field;
        // secp256k1 is the one named curve with a = 0.
        this.splitting = a.signum() == 0 ? new Secp256k1Splitting(field, order) : new Splitting.Whole(order);
        this.variableBase = new VariableBase(curve, splitting);
        this.generator = generator;
        this.lanes = LaneSupport.isAllowed() && LaneSupport.hasLanes(field) ? new LaneProducts(this) : null;
    }

    static TunedCurve of(BigInteger p, BigInteger a, BigInteger b, Modulus order, byte[] generator) {
        return new NamedTunedCurve(LimbField.generated(p).orElseThrow(), a, b, order, generator);
    }

    @Override
    public boolean isInSubgroup(byte[] point) {
        return true;
    }

    @Override
    public FixedBase prepare(byte[] point) {
        // Comparing references finds G without looking at the bytes of a point that may be secret.
        FixedBase table = point == generator ? generatorTable : null;
        if (table == null) {
            table = new FixedBase(field, curve, order, curve.decode(point));
            if (point == generator) {
                generatorTable = table;
            }
        }
        return table;
    }

    @Override
    public Projective multiply(Product product) {
        return lanes == null ? multiplyWithoutLanes(product) : lanes.multiply(product);
    }

    Projective multiplyWithoutLanes(Product product) {
        FixedBase table = product.table();
        return table != null
                ? table.multiply(product.k())
                : variableBase.multiply(field, curve.decode(product.point()), product.k());
    }

    @Override
    public Projective sumVarTime(Sum sum) {
        return lanes == null ? sumWithoutLanesVarTime(sum) : lanes.sumVarTime(sum);
    }

    Projective sumWithoutLanesVarTime(Sum sum) {
        Product g = sum.ofGenerator();
        Product q = sum.ofPoint();
        return orRecomputedVarTime(
                sum,
                g.table() != null && q.table() != null
                        ? g.table()
                                .sumVarTime(
                                        field,
                                        g.table().selectVarTime(g.k()),
                                        q.table().selectVarTime(q.k()))
                        : interleaved().sum(null, g.k(), curve.decode(q.point()), q.k()));
    }

    /** Only crafted values meet a case that the fast formula does not cover, so one look at the end is enough. */
    Projective orRecomputedVarTime(Sum sum, Projective fast) {
        return curve.isNotFinite(fast)
                ? add(multiplyWithoutLanes(sum.ofGenerator()), multiplyWithoutLanes(sum.ofPoint()))
                : fast;
    }

    @Override
    public List<Projective> multiplyAll(List<Product> products) {
        return lanes == null ? super.multiplyAll(products) : lanes.multiplyAll(products);
    }

    @Override
    public List<Projective> sumAllVarTime(List<Sum> sums) {
        return lanes == null ? super.sumAllVarTime(sums) : lanes.sumAllVarTime(sums);
    }

    @Override
    public boolean decompresses() {
        return field.modulus().value().testBit(1);
    }

    @Override
    List<long[]> rootsOfValuesOrNegatives(List<long[]> values) {
        return lanes == null ? super.rootsOfValuesOrNegatives(values) : lanes.rootsOfValuesOrNegatives(values);
    }

    @Override
    public List<LaneJob<?, ?>> laneJobs() {
        return lanes == null ? List.of() : lanes.jobs();
    }

    /** As n is near p, x can only be r or r + n. */
    @Override
    public boolean hasXVarTime(Projective point, long[] r) {
        if (curve.isNotFinite(point)) {
            return false;
        }
        for (long[] x = r.clone(); field.modulus().reducedMask(x) != 0; order.addMultiple(x, 1)) {
            if (curve.hasXVarTime(point, field.fromWords(x))) {
                return true;
            }
        }
        return false;
    }

    InterleavedSumVarTime interleaved() {
        InterleavedSumVarTime known = interleaved;
        if (known == null) {
            // A race builds it twice, and either copy serves.
            known = new InterleavedSumVarTime(field, splitting, curve.decode(generator));
            interleaved = known;
        }
        return known;
    }
}
