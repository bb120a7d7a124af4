package org.tercet.build;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.tercet.build.Body.Word;
import org.tercet.build.Operation.Term;

/** Works out a field's methods with their proofs, or throws {@link BoundException} if the layout cannot carry one. */
record FieldListings(Layout layout, boolean forLanes) {
    private static final Range MASKS = new Range(BigInteger.ONE.negate(), BigInteger.ZERO);

    Listing evaluate(Operation operation) {
        Body body = new Body(forLanes);
        List<Term> quadratic = operation.terms().stream()
                .filter(term -> term.factors().size() == 2)
                .toList();
        Products products = new Products(body, layout);
        for (Term term : quadratic) {
            products.add(
                    term.coefficient(),
                    factor(body, term.factors().get(0)),
                    factor(body, term.factors().get(1)));
        }
        Word[] words = quadratic.isEmpty() ? words(i -> Body.ZERO) : products.reduce();
        for (Term term : operation.terms()) {
            if (term.factors().size() == 1) {
                Word[] limbs = factor(body, term.factors().get(0));
                Arrays.setAll(words, i -> body.addMultiple(words[i], limbs[i], term.coefficient()));
            }
        }
        return store(body, "out", words);
    }

    /** Only the low nine bits of the factor count, so the proof holds for any. */
    Listing addMultiple() {
        Body body = new Body(forLanes);
        Range anyInt = Range.within(Range.twoTo(Integer.SIZE));
        Word factor = body.lowBits(forLanes ? body.load("factors", 0, anyInt) : new Word("factor", anyInt), 9);
        Word[] a = load(body, "a");
        Word[] b = load(body, "b");
        return store(body, "out", words(i -> body.add(a[i], body.multiply(b[i], factor))));
    }

    Listing negateIf() {
        Body body = new Body(forLanes);
        Word mask = forLanes ? body.load("masks", 0, MASKS) : new Word("mask", MASKS);
        Word[] limbs = load(body, "a");
        return store(body, "a", words(i -> body.negateIf(limbs[i], mask)));
    }

    /** Each limb stays or changes places with its like, so it keeps its bound. */
    Listing swapIf() {
        Body body = new Body(forLanes);
        Word mask = body.load("masks", 0, MASKS);
        Word[] a = load(body, "a");
        Word[] b = load(body, "b");
        for (int i = layout.top(); i >= 0; i--) {
            Word change = body.wrapping(Step.Kind.AND, body.wrapping(Step.Kind.XOR, a[i], b[i].name()), mask.name());
            body.store("a", i, Body.argued(body.wrapping(Step.Kind.XOR, a[i], change.name()), layout.bound(i)));
            body.store("b", i, Body.argued(body.wrapping(Step.Kind.XOR, b[i], change.name()), layout.bound(i)));
        }
        return body.listing();
    }

    private Word[] factor(Body body, String factor) {
        if (factor.length() == 1) {
            return load(body, factor);
        }
        Word[] left = load(body, factor.substring(1, 2));
        Word[] right = load(body, factor.substring(3, 4));
        BigInteger sign = factor.charAt(2) == '+' ? BigInteger.ONE : BigInteger.ONE.negate();
        return words(i -> body.addMultiple(left[i], right[i], sign));
    }

    /** Reads the top limb first, which leaves the JIT one range check per array. */
    Word[] load(Body body, String array) {
        Word[] limbs = new Word[layout.limbs()];
        for (int i = layout.top(); i >= 0; i--) {
            limbs[i] = body.load(array, i, layout.bound(i));
        }
        return limbs;
    }

    private Listing store(Body body, String array, Word[] words) {
        Word[] limbs = new Carries(body, layout).reduce(words);
        for (int i = layout.top(); i >= 0; i--) {
            body.store(array, i, limbs[i]);
        }
        return body.listing();
    }

    private Word[] words(IntFunction<Word> limb) {
        return IntStream.range(0, layout.limbs()).mapToObj(limb).toArray(Word[]::new);
    }
}
