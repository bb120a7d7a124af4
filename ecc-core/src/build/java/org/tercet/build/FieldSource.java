package org.tercet.build;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.tercet.build.Body.Word;
import org.tercet.build.Operation.Term;

/** Writes one subclass of {@code FusedField}, or throws {@link BoundException} if the layout cannot carry it. */
record FieldSource(String className, Layout layout, int d) {
    String write() {
        StringBuilder source = new StringBuilder("""
                package org.tercet.field;

                /** Generated: %s reduction on %d limbs. */
                final class %s extends FusedField {
                    %s() {
                        super("%s", %d, %b, new int[] {%s}, new long[] {%s}, new long[] {%s});
                    }
                """.formatted(
                        layout.reduction(),
                        layout.limbs(),
                        className,
                        className,
                        layout.p().toString(16),
                        d,
                        layout.reduction() == Layout.Reduction.MONTGOMERY,
                        each(layout.limbs() + 1, ", ", i -> "" + layout.offset(i)),
                        each(layout.limbs(), ", ", i -> layout.bound(i).low() + "L"),
                        each(layout.limbs(), ", ", i -> layout.bound(i).high() + "L")));
        for (Operation operation : Operation.all(d)) {
            String parameters = operation.parameters().stream()
                    .map(name -> ", long[] " + name)
                    .collect(Collectors.joining());
            source.append(method(operation.name() + "(long[] out" + parameters + ")", evaluate(operation)));
        }
        source.append(method("negateIf(long[] a, long mask)", negateIf()));
        source.append(method("scan(long[] x, long[] y, long[][] table, int index)", scan()));
        return source.append("}\n").toString();
    }

    private Body evaluate(Operation operation) {
        Body body = new Body();
        Map<String, Word[]> operands = new HashMap<>();
        operation.operands().forEach(name -> operands.put(name, load(body, name)));

        List<Term> quadratic = operation.terms().stream()
                .filter(term -> term.factors().size() == 2)
                .toList();
        Products products = new Products(body, layout);
        for (Term term : quadratic) {
            products.add(
                    term.coefficient(),
                    factor(body, operands, term.factors().get(0)),
                    factor(body, operands, term.factors().get(1)));
        }
        Word[] words = quadratic.isEmpty() ? words(i -> Body.ZERO) : products.reduce();
        for (Term term : operation.terms()) {
            if (term.factors().size() == 1) {
                Word[] limbs = factor(body, operands, term.factors().get(0));
                Arrays.setAll(words, i -> body.addMultiple(words[i], limbs[i], term.coefficient()));
            }
        }
        return store(body, "out", words);
    }

    private Word[] factor(Body body, Map<String, Word[]> operands, String factor) {
        if (factor.length() == 1) {
            return operands.get(factor);
        }
        Word[] left = operands.get(factor.substring(1, 2));
        Word[] right = operands.get(factor.substring(3, 4));
        BigInteger sign = factor.charAt(2) == '+' ? BigInteger.ONE : BigInteger.ONE.negate();
        return words(i -> body.addMultiple(left[i], right[i], sign));
    }

    private Body negateIf() {
        Body body = new Body();
        Word[] limbs = load(body, "a");
        return store(
                body,
                "a",
                words(i -> body.word(
                        "(" + limbs[i].name() + " ^ mask) - mask",
                        Range.within(limbs[i].range().magnitude()))));
    }

    /** Two entries a pass, gathered in memory, measured fastest: the JIT spills wider passes and register sums. */
    private String scan() {
        int limbs = layout.limbs();
        IntFunction<String> target = i -> (i < limbs ? "x[" : "y[") + i % limbs + "]";
        return """
                %s        for (int k = 0; k < table.length; k += 2) {
                            long[] even = table[k];
                            long[] odd = table[k + 1];
                            long evenHit = ConstantTime.zeroMask(k ^ index);
                            long oddHit = ConstantTime.zeroMask((k + 1) ^ index);
                %s        }
                """.formatted(
                each(2 * limbs, "", i -> "        " + target.apply(i) + " = 0;\n"), each(2 * limbs, "", fromTop -> {
                    int i = 2 * limbs - 1 - fromTop;
                    return "            %s |= even[%d] & evenHit | odd[%d] & oddHit;\n"
                            .formatted(target.apply(i), i, i);
                }));
    }

    /** Reads the top limb first, which leaves the JIT one range check per array. */
    private Word[] load(Body body, String array) {
        Word[] limbs = new Word[layout.limbs()];
        for (int i = layout.top(); i >= 0; i--) {
            limbs[i] = body.word(array + "[" + i + "]", layout.bound(i));
        }
        return limbs;
    }

    private Body store(Body body, String array, Word[] words) {
        Word[] limbs = new Carries(body, layout).reduce(words);
        for (int i = layout.top(); i >= 0; i--) {
            body.store(array + "[" + i + "]", limbs[i]);
        }
        return body;
    }

    private Word[] words(IntFunction<Word> limb) {
        return IntStream.range(0, layout.limbs()).mapToObj(limb).toArray(Word[]::new);
    }

    private static String method(String signature, Object body) {
        return "\n    @Override\n    public void " + signature + " {\n" + body + "    }\n";
    }

    private static String each(int count, String separator, IntFunction<String> text) {
        return IntStream.range(0, count).mapToObj(text).collect(Collectors.joining(separator));
    }
}
