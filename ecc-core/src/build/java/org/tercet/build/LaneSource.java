package org.tercet.build;

import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Writes one subclass of {@code LaneField}, on the layout of its scalar field. */
record LaneSource(String className, Layout layout, int d) {
    /** The only class that is loaded to learn whether this machine has lanes. */
    static final String VECTOR_UNIT = """
            package org.tercet.tuned.field;

            import static jdk.incubator.vector.VectorOperators.*;

            import jdk.incubator.vector.*;

            /** Generated: tells how many longs the processor's vectors hold. */
            final class VectorUnit implements java.util.function.IntSupplier {
                @Override
                public int getAsInt() {
                    return LongVector.SPECIES_PREFERRED.length();
                }

                /**
                 * The first use of an operation fills a cache in the API. If the JIT has compiled that cache by then, it
                 * deoptimises, and from then on JDK 17 compiles vector methods that allocate.
                 */
                static void useEveryOperationOnce(VectorSpecies<Long> longs, VectorSpecies<Double> doubles) {
                    LongVector l = LongVector.zero(longs);
                    l.add(l).sub(l).mul(l).and(l).or(l).lanewise(XOR, l).lanewise(LSHL, 1).lanewise(LSHR, 1).lanewise(ASHR, 1);
                    DoubleVector d = (DoubleVector) l.reinterpretShape(doubles, 0);
                    d.add(d).sub(d).mul(d).fma(d, d).reinterpretShape(longs, 0);
                }
            }
            """;

    String write() {
        FieldListings listings = new FieldListings(layout, true);
        VectorText text = new VectorText("LANES == 8");
        StringBuilder methods = new StringBuilder();
        for (Operation operation : Operation.forLanes(d, layout.limbs())) {
            methods.append(text.method(operation.name(), operation.arrays(), listings.evaluate(operation)));
        }
        methods.append(text.method("negateIf", List.of("a", "masks"), listings.negateIf()));
        methods.append(text.method("swapIf", List.of("a", "b", "masks"), listings.swapIf()));
        methods.append(text.method("addMultiple", List.of("out", "a", "b", "factors"), listings.addMultiple()));
        IntFunction<String> wide = i -> "LongVector.fromArray(LONGS, entry, %d * LANES)".formatted(i);
        IntFunction<String> narrow = i -> "LongVector.broadcast(LONGS, entry[at + %d])".formatted(i);
        methods.append(scan("scan(long[] x, long[] y, long[][] table, long[] indices)", 2, wide));
        methods.append(scan("scanNarrow(long[] x, long[] y, long[][] table, int at, long[] indices)", 2, narrow));
        methods.append(
                scan("scanNarrow(long[] x, long[] y, long[] z, long[][] table, int at, long[] indices)", 3, narrow));
        methods.append(putPair());
        return """
                package org.tercet.tuned.field;

                import static jdk.incubator.vector.VectorOperators.*;

                import jdk.incubator.vector.*;

                /** Generated: %1$s reduction on %2$d limbs, in each lane. */
                final class %3$s extends LaneField {
                    private static final int LANES = LaneSupport.lanes();
                    private static final VectorSpecies<Long> LONGS = LANES == 8 ? LongVector.SPECIES_512 : LongVector.SPECIES_256;
                    private static final VectorSpecies<Double> DOUBLES = LANES == 8 ? DoubleVector.SPECIES_512 : DoubleVector.SPECIES_256;
                %4$s
                    static {
                        VectorUnit.useEveryOperationOnce(LONGS, DOUBLES);
                    }

                    %3$s(FusedField narrow) {
                        super(narrow, LANES);
                    }

                    @Override
                    public LaneField forAnotherCall() {
                        return new %3$s(narrow());
                    }
                %5$s}
                """.formatted(layout.reduction(), layout.limbs(), className, text.fields(), methods);
    }

    /** Unrolled, since the JIT's loops cost more to enter than these few copies do. */
    private String putPair() {
        int limbs = layout.limbs();
        String copies = IntStream.range(0, 2 * limbs)
                .mapToObj(i -> "        %s[%d * LANES + lane] = from[at + %d * step];\n"
                        .formatted(i < limbs ? "x" : "y", i % limbs, i))
                .collect(Collectors.joining());
        return """

                    @Override
                    void putPair(long[] x, long[] y, int lane, long[] from, int at, int step) {
                %s    }
                """.formatted(copies);
    }

    /** Selects by and and or. A blend or a mask would branch on each lane until the JIT has compiled it. */
    private String scan(String signature, int elements, IntFunction<String> limb) {
        // The limbs of three elements would overflow AVX2's sixteen registers, so they take two passes.
        int count = elements * layout.limbs();
        String passes = elements < 3 ? pass(0, count, limb) : pass(count / 2, count, limb) + pass(0, count / 2, limb);
        return """

                    @Override
                    public void %s {
                        LongVector wanted = LongVector.fromArray(LONGS, indices, 0);
                %s    }
                """.formatted(signature, passes);
    }

    private String pass(int from, int to, IntFunction<String> limb) {
        int limbs = layout.limbs();
        return """
                %s        for (int k = 0; k < table.length; k++) {
                            long[] entry = table[k];
                            LongVector hit = wanted.lanewise(XOR, LongVector.broadcast(LONGS, k)).sub(LongVector.broadcast(LONGS, 1)).lanewise(ASHR, 63);
                %s        }
                %s""".formatted(
                fromTop(from, to, i -> "        LongVector v%d = LongVector.zero(LONGS);\n".formatted(i)),
                fromTop(from, to, i -> "            v%d = v%d.or(%s.and(hit));\n".formatted(i, i, limb.apply(i))),
                fromTop(
                        from,
                        to,
                        i -> VectorText.store(
                                "v" + i, "%s, %d * LANES".formatted("xyz".charAt(i / limbs), i % limbs))));
    }

    private static String fromTop(int from, int to, IntFunction<String> line) {
        return IntStream.range(from, to)
                .mapToObj(i -> line.apply(from + to - 1 - i))
                .collect(Collectors.joining());
    }
}
