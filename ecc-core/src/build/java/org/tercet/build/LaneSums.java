package org.tercet.build;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;
import org.tercet.build.Body.Word;
import org.tercet.build.Cell.Term;
import org.tercet.build.Step.Kind;

/**
 * Works out a different sum of named values in each of four lanes, without carries. The terms are sorted into layers.
 * A layer is one earlier row, shuffled, and in each lane shifted and then kept, negated or cleared.
 */
final class LaneSums {
    static final int LANES = 4;

    /** Four elements side by side, with the range of each limb in each lane. */
    record Row(Word[] limbs, Range[][] byLimbAndLane) {
        static Row of(Word[] limbs) {
            Range[][] ranges = new Range[limbs.length][LANES];
            for (int i = 0; i < limbs.length; i++) {
                Arrays.fill(ranges[i], limbs[i].range());
            }
            return new Row(limbs, ranges);
        }
    }

    private record Position(Row row, int lane) {}

    /** Each lane takes ± 2^shift times a lane of the source. A sign of zero means that it takes nothing. */
    private record Layer(Row source, int[] from, int[] shift, int[] sign) {
        Layer(Row source) {
            this(source, IntStream.range(0, LANES).toArray(), new int[LANES], new int[LANES]);
        }

        boolean subtracts() {
            return Arrays.stream(sign).allMatch(each -> each <= 0);
        }
    }

    private final Body body;
    private final Layout layout;
    private final Map<String, Position> positions = new HashMap<>();

    LaneSums(Body body, Layout layout) {
        this.body = body;
        this.layout = layout;
    }

    void name(List<Cell> cells, Row row) {
        for (int lane = 0; lane < LANES; lane++) {
            positions.put(cells.get(lane).name(), new Position(row, lane));
        }
    }

    /** @param free the lanes whose result nobody reads, which need not be cleared */
    Row sum(List<List<Term>> terms, boolean[] free) {
        List<Layer> layers = layers(terms);
        for (Layer layer : layers) {
            int used = IntStream.range(0, LANES)
                    .filter(lane -> layer.sign()[lane] != 0)
                    .findFirst()
                    .orElseThrow();
            for (int lane = 0; lane < LANES; lane++) {
                if (layer.sign()[lane] == 0) {
                    // Copying a neighbour's shift and sign may leave one shift for all, and nothing to clear.
                    layer.shift()[lane] = layer.shift()[used];
                    layer.sign()[lane] = free[lane] ? layer.sign()[used] : 0;
                }
            }
        }
        Word[] limbs = new Word[layout.limbs()];
        Range[][] ranges = new Range[limbs.length][LANES];
        for (int i = 0; i < limbs.length; i++) {
            int limb = i;
            IntToLongFunction constant = lane -> constantLimb(terms.get(lane), limb);
            Arrays.setAll(ranges[i], lane -> range(layers, limb, lane, constant.applyAsLong(lane)));
            Word sum = Body.ZERO;
            for (Layer layer : layers) {
                sum = layer.subtracts() ? body.subtract(sum, apply(layer, i)) : body.add(sum, apply(layer, i));
            }
            if (IntStream.range(0, LANES).anyMatch(lane -> constant.applyAsLong(lane) != 0)) {
                sum = body.wrapping(Kind.ADD, sum, vector(constant));
            }
            // Every step above survives wrapping, so the sum is what its terms add up to.
            limbs[i] = Body.exact(
                    Body.argued(sum, Arrays.stream(ranges[i]).reduce(Range::or).orElseThrow()));
        }
        return new Row(limbs, ranges);
    }

    /** Lets the two halves of a row change places if the mask is all ones, by and and xor alone. */
    Row swappedIf(Word[] limbs, Word mask) {
        return Row.of(Arrays.stream(limbs)
                .map(limb -> {
                    Word other = body.wrapping(Kind.SHUFFLE, limb, "2, 3, 0, 1");
                    Word difference = body.wrapping(Kind.XOR, limb, other.name());
                    Word change = body.wrapping(Kind.AND, difference, mask.name());
                    return Body.argued(body.wrapping(Kind.XOR, limb, change.name()), limb.range());
                })
                .toArray(Word[]::new));
    }

    /** Gives each bit of each coefficient to the first layer of its row that has room in its lane. */
    private List<Layer> layers(List<List<Term>> terms) {
        List<Layer> layers = new ArrayList<>();
        for (int lane = 0; lane < LANES; lane++) {
            for (Term term : terms.get(lane)) {
                int bits = term.name().isEmpty() ? 0 : Math.abs(term.coefficient());
                for (; bits != 0; bits &= bits - 1) {
                    Position position = positions.get(term.name());
                    if (position == null) {
                        throw new IllegalArgumentException("No earlier row names " + term.name());
                    }
                    Layer layer = withRoom(layers, position.row(), lane);
                    layer.from()[lane] = position.lane();
                    layer.shift()[lane] = Integer.numberOfTrailingZeros(bits);
                    layer.sign()[lane] = Integer.signum(term.coefficient());
                }
            }
        }
        layers.sort((a, b) -> Boolean.compare(a.subtracts(), b.subtracts()));
        return layers;
    }

    private static Layer withRoom(List<Layer> layers, Row source, int lane) {
        for (Layer layer : layers) {
            if (layer.source() == source && layer.sign()[lane] == 0) {
                return layer;
            }
        }
        layers.add(new Layer(source));
        return layers.get(layers.size() - 1);
    }

    /** Leaves the sign to the caller if no lane is added. */
    private Word apply(Layer layer, int limb) {
        Word word = layer.source().limbs()[limb];
        if (IntStream.range(0, LANES).anyMatch(lane -> layer.from()[lane] != lane)) {
            word = body.wrapping(
                    Kind.SHUFFLE, word, Arrays.toString(layer.from()).replaceAll("[\\[\\]]", ""));
        }
        IntSummaryStatistics shifts = Arrays.stream(layer.shift()).summaryStatistics();
        word = body.shiftLeft(word, shifts.getMin());
        // A shift by a vector would take a branch of the API that all operations share, and JDK 17 needs it unused.
        for (int done : IntStream.range(shifts.getMin(), shifts.getMax()).toArray()) {
            word = body.add(word, body.wrapping(Kind.AND, word, vector(lane -> layer.shift()[lane] > done ? -1 : 0)));
        }
        if (Arrays.stream(layer.sign()).anyMatch(sign -> sign == 0)) {
            word = body.wrapping(Kind.AND, word, vector(lane -> layer.sign()[lane] == 0 ? 0 : -1));
        }
        if (!layer.subtracts() && Arrays.stream(layer.sign()).anyMatch(sign -> sign < 0)) {
            String negative = vector(lane -> layer.sign()[lane] < 0 ? -1 : 0);
            word = body.wrapping(Kind.SUBTRACT, body.wrapping(Kind.XOR, word, negative), negative);
        }
        return word;
    }

    private static Range range(List<Layer> layers, int limb, int lane, long constant) {
        Range range = Range.of(BigInteger.valueOf(constant));
        for (Layer layer : layers) {
            Range factor = Range.of(BigInteger.valueOf((long) layer.sign()[lane] << layer.shift()[lane]));
            range = range.plus(
                    layer.source().byLimbAndLane()[limb][layer.from()[lane]].times(factor));
        }
        return range;
    }

    private long constantLimb(List<Term> terms, int limb) {
        int constant = terms.stream()
                .filter(term -> term.name().isEmpty())
                .mapToInt(Term::coefficient)
                .sum();
        int radixBits = layout.reduction() == Layout.Reduction.MONTGOMERY ? layout.offset(layout.limbs()) : 0;
        BigInteger spelt = BigInteger.valueOf(constant).shiftLeft(radixBits).mod(layout.p());
        return layout.signedLimbs(spelt)[limb].longValueExact();
    }

    private static String vector(IntToLongFunction lanes) {
        return "{%dL, %dL, %dL, %dL}"
                .formatted(IntStream.range(0, LANES).mapToLong(lanes).boxed().toArray());
    }
}
