package org.tercet.build;

import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Writes the listings of one class as calls of the Vector API. Every step gets a local. That keeps even the shortest
 * method above the 325 bytes up to which HotSpot would inline it into a caller, and run out of inlining there.
 */
final class VectorText {
    private final Map<String, String> constants = new LinkedHashMap<>();
    private final String converts;
    private int mostLongs;
    private int mostDoubles;

    /** @param converts the generated class's constant test for AVX-512, which converts in one instruction */
    VectorText(String converts) {
        this.converts = converts;
    }

    /** Returns a method that calls the listing's stages, and those stages. A last parameter "mask" is one long. */
    String method(String name, List<String> arrays, Listing listing) {
        List<List<Step>> stages = Stages.of(listing);
        Map<String, String> inMemory = new HashMap<>();
        for (Step step : listing.usedSteps()) {
            if (step.kind() == Step.Kind.LOAD) {
                inMemory.put(
                        step.name(),
                        step.operands().get(0) + ", " + step.operands().get(1) + " * LANES");
            }
        }
        String parameters = ("long[] " + String.join(", long[] ", arrays)).replaceAll("\\[] mask$", " mask");
        StringBuilder calls = new StringBuilder();
        StringBuilder methods = new StringBuilder();
        int longs = 0;
        int doubles = 0;
        for (int i = 0; i < stages.size(); i++) {
            Set<String> neededLater = new HashSet<>();
            stages.subList(i + 1, stages.size())
                    .forEach(stage -> stage.forEach(step -> neededLater.addAll(step.inputs())));
            boolean last = i == stages.size() - 1;
            if (!last) {
                listing.stores().forEach(store -> neededLater.add(store.name()));
            }
            StringBuilder body = new StringBuilder();
            Set<String> locals = new HashSet<>();
            for (Step step : stages.get(i)) {
                step.inputs().forEach(input -> declare(body, locals, input, load(input, inMemory)));
                declare(body, locals, step.name(), expression(step));
                if (neededLater.contains(step.name())) {
                    String place = (step.isDouble() ? "doubles, " + doubles++ : "longs, " + longs++) + " * LANES";
                    inMemory.put(step.name(), place);
                    body.append(store(step.name(), place));
                }
            }
            if (last) {
                for (Listing.Store store : listing.stores()) {
                    declare(body, locals, store.name(), load(store.name(), inMemory));
                    body.append(store(store.name(), store.array() + ", " + store.limb() + " * LANES"));
                }
            }
            calls.append("        %s%d(%s, longs, doubles);\n".formatted(name, i, String.join(", ", arrays)));
            methods.append("\n    private static void %s%d(%s, long[] longs, double[] doubles) {\n%s    }\n"
                    .formatted(name, i, parameters, body));
        }
        mostLongs = Math.max(mostLongs, longs);
        mostDoubles = Math.max(mostDoubles, doubles);
        return "\n    @Override\n    public void %s(%s) {\n%s    }\n%s".formatted(name, parameters, calls, methods);
    }

    /** The constants and the room between stages that the methods so far need. */
    String fields() {
        StringBuilder text = new StringBuilder();
        constants.forEach((value, name) -> text.append("    private static final %s %s = %s;\n"
                .formatted(name.startsWith("S") ? "VectorShuffle<Long>" : type(name.startsWith("D")), name, value)));
        return text
                + "    private static final Class<? extends LongVector> LONG_CLASS = LongVector.zero(LONGS).getClass();\n"
                + "    private static final Class<? extends DoubleVector> DOUBLE_CLASS = DoubleVector.zero(DOUBLES).getClass();\n"
                + "    private final long[] longs = new long[%d * LANES];\n".formatted(mostLongs)
                + "    private final double[] doubles = new double[%d * LANES];\n".formatted(mostDoubles);
    }

    private static void declare(StringBuilder body, Set<String> locals, String name, String value) {
        if (locals.add(name)) {
            body.append("        %s %s = %s;\n".formatted(type(name.startsWith("d")), name, value));
        }
    }

    static String store(String name, String place) {
        return "        %s.intoArray(%s);\n".formatted(exact(name), place);
    }

    /** Where JDK 17 has lost track of a vector's class, it boxes the vector to store or convert it. This tells it. */
    private static String exact(String vector) {
        return "%s_CLASS.cast(%s)".formatted(vector.startsWith("d") ? "DOUBLE" : "LONG", vector);
    }

    private static String load(String name, Map<String, String> inMemory) {
        return (name.startsWith("d") ? "DoubleVector.fromArray(DOUBLES, " : "LongVector.fromArray(LONGS, ")
                + inMemory.get(name) + ")";
    }

    private String expression(Step step) {
        List<String> in = step.operands();
        return switch (step.kind()) {
            case ADD -> call("%s.add(%s)", step);
            case SUBTRACT -> call("%s.sub(%s)", step);
            case MULTIPLY -> call("%s.mul(%s)", step);
            case MULTIPLY_ADD -> call("%s.fma(%s, %s)", step);
            case AND -> call("%s.and(%s)", step);
            case XOR -> call("%s.lanewise(XOR, %s)", step);
            case SHIFT_LEFT -> "%s.lanewise(LSHL, %s)".formatted(vector(in.get(0), false), in.get(1));
            case SHIFT_RIGHT -> "%s.lanewise(ASHR, %s)".formatted(vector(in.get(0), false), in.get(1));
            case SHUFFLE ->
                "%s.rearrange(%s)"
                        .formatted(in.get(0), constant("S", "VectorShuffle.fromValues(LONGS, " + in.get(1) + ")"));
            case BROADCAST -> "LongVector.broadcast(LONGS, %s)".formatted(in.get(0));
            case RAW_BITS -> "(LongVector) " + exact(in.get(0)) + ".reinterpretShape(LONGS, 0)";
            case TO_DOUBLE ->
                toDouble(in.get(0), new BiasedConversion(Long.parseLong(in.get(1)), Integer.parseInt(in.get(2))));
            case LOAD -> throw new IllegalArgumentException("Each stage makes its own loads.");
        };
    }

    private String toDouble(String name, BiasedConversion biased) {
        String bits = biased.dropped() == 0
                ? "%s.add(%s)".formatted(name, vector(biased.exponentBits() - biased.base() + "L", false))
                : "%s.sub(%s).lanewise(LSHR, %d).or(%s)"
                        .formatted(
                                name,
                                vector(biased.base() + "L", false),
                                biased.dropped(),
                                vector(biased.exponentBits() + "L", false));
        return "%s ? (DoubleVector) %s.convertShape(L2D, DOUBLES, 0) : ((DoubleVector) %s.reinterpretShape(DOUBLES, 0)).sub(%s)"
                .formatted(converts, exact(name), exact(bits), vector(Double.toHexString(biased.excess()), true));
    }

    private String call(String format, Step step) {
        return format.formatted(step.operands().stream()
                .map(operand -> vector(operand, step.isDouble()))
                .toArray());
    }

    private String vector(String operand, boolean isDouble) {
        if (Step.isName(operand)) {
            return operand;
        }
        if (operand.startsWith("{")) {
            return constant("L", "LongVector.fromArray(LONGS, new long[] %s, 0)".formatted(operand));
        }
        return constant(
                isDouble ? "D" : "L",
                "%s.broadcast(%s, %s)".formatted(type(isDouble), isDouble ? "DOUBLES" : "LONGS", operand));
    }

    private String constant(String prefix, String value) {
        return constants.computeIfAbsent(value, unnamed -> prefix + constants.size());
    }

    private static String type(boolean isDouble) {
        return isDouble ? "DoubleVector" : "LongVector";
    }
}
