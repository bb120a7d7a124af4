package org.tercet.build;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import org.tercet.build.Body.Word;
import org.tercet.build.Cell.Term;
import org.tercet.build.LaneSums.Row;

/** Writes one subclass of {@code Levels} from a formula's table, with the products and proofs of the other fields. */
record LevelSource(String className, Layout layout, Formula formula) {
    String write() {
        VectorText text = new VectorText("CONVERTS");
        String methods = text.method("apply", List.of("p", "q", "mask"), listing());
        return """
                package org.tercet.tuned.field;

                import static jdk.incubator.vector.VectorOperators.*;

                import jdk.incubator.vector.*;

                /* Generated from this table:
                %2$s*/
                final class %1$s extends Levels {
                    private static final boolean CONVERTS = LaneSupport.lanes() == 8;
                    private static final VectorSpecies<Long> LONGS = LongVector.SPECIES_256;
                    private static final VectorSpecies<Double> DOUBLES = DoubleVector.SPECIES_256;
                %3$s
                    static {
                        VectorUnit.useEveryOperationOnce(LONGS, DOUBLES);
                    }

                    %1$s(FusedField field) {
                        super(field);
                    }

                    @Override
                    public Levels forAnotherCall() {
                        return new %1$s(field());
                    }
                %4$s}
                """.formatted(className, formula.table(), text.fields(), methods);
    }

    private Listing listing() {
        Body body = new Body(true);
        FieldListings field = new FieldListings(layout, true);
        LaneSums sums = new LaneSums(body, layout);
        List<List<Cell>> rows = formula.rows();
        Word[] p = field.load(body, "p");
        sums.name(rows.get(0), formula.swaps() ? sums.swappedIf(p, body.broadcastMask("mask")) : Row.of(p));
        sums.name(rows.get(1), Row.of(field.load(body, "q")));
        for (List<Cell> cells : rows.subList(2, rows.size())) {
            if (isLevel(cells)) {
                p = level(body, sums, cells);
                body.listing().endStage();
                sums.name(cells, Row.of(p));
            } else {
                sums.name(cells, part(sums, cells, Cell::rest, Cell::isIdle));
            }
        }
        BoundException.prove(isLevel(rows.get(rows.size() - 1)), "the last row is reduced");
        for (int i = layout.top(); i >= 0; i--) {
            body.store("p", i, p[i]);
        }
        return body.listing();
    }

    private static boolean isLevel(List<Cell> cells) {
        return cells.stream().anyMatch(Cell::isProduct);
    }

    /** A lane without a product multiplies zero by whatever is there. Factors are carried only if the proof needs it. */
    private Word[] level(Body body, LaneSums sums, List<Cell> cells) {
        Word[] left = part(sums, cells, Cell::left, Cell::isIdle).limbs();
        Word[] right = part(sums, cells, Cell::right, cell -> !cell.isProduct()).limbs();
        Carries carries = new Carries(body, layout);
        if (!isProvable(left, right)) {
            right = carries.reduce(right);
        }
        Word[] words = product(body, left, right);
        Word[] rest = part(sums, cells, Cell::rest, Cell::isIdle).limbs();
        Arrays.setAll(words, i -> body.add(words[i], rest[i]));
        return carries.reduce(words);
    }

    private boolean isProvable(Word[] left, Word[] right) {
        try {
            Body trial = new Body(true);
            new Carries(trial, layout).reduce(product(trial, left, right));
            return true;
        } catch (BoundException tooLarge) {
            return false;
        }
    }

    private Word[] product(Body body, Word[] left, Word[] right) {
        Products products = new Products(body, layout);
        products.add(BigInteger.ONE, left, right);
        return products.reduce();
    }

    private static Row part(LaneSums sums, List<Cell> cells, Function<Cell, List<Term>> part, Predicate<Cell> isFree) {
        boolean[] free = new boolean[LaneSums.LANES];
        for (int lane = 0; lane < free.length; lane++) {
            free[lane] = isFree.test(cells.get(lane));
        }
        return sums.sum(cells.stream().map(part).toList(), free);
    }
}
