package org.tercet.tuned.field;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.commons.CodeSizeEvaluator;
import org.tercet.curve.Curve;

/** Each generated field against BigInteger, mostly on limbs at the bounds that the generator claims to have proved. */
class LimbFieldTest {
    static final int OPERANDS = 5;
    private static final int ROUNDS = 1500;

    record Step(String name, BiConsumer<long[], long[][]> code, Function<BigInteger[], BigInteger> model) {}

    static Stream<Curve> curves() {
        return Curve.all().stream();
    }

    @ParameterizedTest
    @MethodSource("curves")
    void everyOperationMatchesBigIntegerAndKeepsTheBounds(Curve curve) {
        FusedField field = fieldOf(curve);
        LimbModel model = new LimbModel(field);
        List<Step> steps = steps(field);
        Random random = new Random(curve.name().hashCode());
        for (int round = 0; round < ROUNDS; round++) {
            long[][] in = new long[OPERANDS][];
            for (int i = 0; i < OPERANDS; i++) {
                // The first rounds take every mix of all-lowest and all-highest operands, where columns are largest.
                in[i] = round < 1 << OPERANDS ? model.extreme((round >> i & 1) == 1) : model.awkward(random);
            }
            BigInteger[] values = Arrays.stream(in).map(model::value).toArray(BigInteger[]::new);
            for (Step step : steps) {
                long[] out = field.element();
                step.code().accept(out, in);
                assertEquals(
                        step.model().apply(values).mod(curve.p()),
                        model.value(out),
                        () -> step.name() + Arrays.deepToString(in));
                assertTrue(model.isBounded(out), step.name());

                long[][] aliased = Arrays.stream(in).map(long[]::clone).toArray(long[][]::new);
                step.code().accept(aliased[round % OPERANDS], aliased);
                assertArrayEquals(out, aliased[round % OPERANDS], step.name());
            }
        }
    }

    @ParameterizedTest
    @MethodSource("curves")
    void everyRepresentationEncodesComparesAndInverts(Curve curve) {
        FusedField field = fieldOf(curve);
        LimbModel model = new LimbModel(field);
        Random random = new Random(curve.name().hashCode());
        for (int round = 0; round < 300; round++) {
            long[] a = round < 2 ? model.extreme(round == 0) : model.awkward(random);
            BigInteger value = model.value(a);
            byte[] bytes = new byte[curve.fieldBytes()];
            field.encode(a, bytes, 0);
            assertEquals(value, new BigInteger(1, bytes));

            long[] canonical = field.decode(bytes, 0);
            assertTrue(model.isBounded(canonical));
            field.subtract(canonical, canonical, a);
            assertEquals(-1, field.zeroMask(canonical));
            assertEquals(value.signum() == 0 ? -1 : 0, field.zeroMask(a));

            field.invert(a, a);
            assertEquals(value.signum() == 0 ? value : value.modInverse(curve.p()), model.value(a));
            assertTrue(model.isBounded(a));
        }
    }

    @ParameterizedTest
    @MethodSource("curves")
    void scanKeepsOnlyTheWantedEntry(Curve curve) {
        FusedField field = fieldOf(curve);
        int limbs = field.limbs();
        Random random = new Random(1);
        long[][] table = Stream.generate(() -> random.longs(2L * limbs).toArray())
                .limit(32)
                .toArray(long[][]::new);
        long[] x = field.element();
        long[] y = field.element();
        for (int index = 0; index < 32; index++) {
            field.scan(x, y, table, index);
            assertArrayEquals(Arrays.copyOfRange(table[index], 0, limbs), x);
            assertArrayEquals(Arrays.copyOfRange(table[index], limbs, 2 * limbs), y);
        }
    }

    /** HotSpot never compiles a longer method, which would make the field some fifty times slower. */
    @ParameterizedTest
    @MethodSource("curves")
    void everyMethodIsShortEnoughForTheJit(Curve curve) throws IOException {
        List<Integer> sizes = new ArrayList<>();
        ClassVisitor measurer = new ClassVisitor(Opcodes.ASM9) {
            @Override
            public MethodVisitor visitMethod(int access, String name, String type, String signature, String[] thrown) {
                return new CodeSizeEvaluator(Opcodes.ASM9, null) {
                    @Override
                    public void visitEnd() {
                        sizes.add(getMaxSize());
                    }
                };
            }
        };
        new ClassReader(fieldOf(curve).getClass().getName()).accept(measurer, 0);
        assertThat(sizes).isNotEmpty().allMatch(size -> size < 8000);
    }

    private static FusedField fieldOf(Curve curve) {
        return LimbField.generated(curve.p()).orElseThrow();
    }

    static List<Step> steps(FusedField f) {
        BigInteger d = BigInteger.valueOf(f.d());
        BigInteger three = BigInteger.valueOf(3);
        return List.of(
                new Step("add", (out, a) -> f.add(out, a[0], a[1]), v -> v[0].add(v[1])),
                new Step("subtract", (out, a) -> f.subtract(out, a[0], a[1]), v -> v[0].subtract(v[1])),
                new Step(
                        "addMultiple",
                        (out, a) -> f.addMultiple(out, a[0], a[1], 511),
                        v -> v[0].add(v[1].multiply(BigInteger.valueOf(511)))),
                new Step("multiply", (out, a) -> f.multiply(out, a[0], a[1]), v -> v[0].multiply(v[1])),
                new Step("square", (out, a) -> f.square(out, a[0]), v -> v[0].pow(2)),
                new Step(
                        "twiceProduct",
                        (out, a) -> f.twiceProduct(out, a[0], a[1]),
                        v -> v[0].multiply(v[1]).shiftLeft(1)),
                new Step(
                        "squareOfTwice",
                        (out, a) -> f.squareOfTwice(out, a[0]),
                        v -> v[0].pow(2).shiftLeft(2)),
                new Step(
                        "productMinus",
                        (out, a) -> f.productMinus(out, a[0], a[1], a[2], f.element()),
                        v -> v[0].multiply(v[1]).subtract(v[2])),
                new Step(
                        "tangent",
                        (out, a) -> f.tangent(out, a[0], a[1], f.element()),
                        v -> v[0].pow(2).add(d.multiply(v[1].pow(2))).multiply(three)),
                new Step(
                        "nextX",
                        (out, a) -> f.nextX(out, a[0], a[1], a[2], f.element()),
                        v -> v[0].pow(2).subtract(v[1].shiftLeft(1)).subtract(v[2])),
                new Step(
                        "doubledY",
                        (out, a) -> f.doubledY(out, a[0], a[1], a[2], a[3], f.element()),
                        v -> v[0].multiply(v[1].subtract(v[2])).shiftLeft(1).subtract(v[3].pow(2))),
                new Step(
                        "addedY",
                        (out, a) -> f.addedY(out, a[0], a[1], a[2], a[3], a[4], f.element()),
                        v -> v[0].multiply(v[1].subtract(v[2]))
                                .subtract(v[3].multiply(v[4]))
                                .shiftLeft(1)),
                new Step("negate", (out, a) -> negateIf(f, out, a[0], -1), v -> v[0].negate()),
                new Step("keep", (out, a) -> negateIf(f, out, a[0], 0), v -> v[0]));
    }

    private static void negateIf(FusedField field, long[] out, long[] a, long mask) {
        System.arraycopy(a, 0, out, 0, out.length);
        field.negateIf(out, mask);
    }
}
