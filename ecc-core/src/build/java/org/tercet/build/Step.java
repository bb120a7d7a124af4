package org.tercet.build;

import java.util.List;

/** One line of a listing. An operand is the name of an earlier step, or else a constant or a parameter. */
record Step(String name, Kind kind, List<String> operands) {
    enum Kind {
        /** Takes an array and a limb's number. */
        LOAD("%s[%s]"),
        ADD("%s + %s"),
        SUBTRACT("%s - %s"),
        MULTIPLY("%s * %s"),
        /** For lanes only, which never serve on a processor without the instruction. */
        MULTIPLY_ADD("Math.fma(%s, %s, %s)"),
        AND("%s & %s"),
        XOR("%s ^ %s"),
        SHIFT_LEFT("%s << %s"),
        SHIFT_RIGHT("%s >> %s"),
        /** Takes a long, and the base and dropped bits of its {@link BiasedConversion}. */
        TO_DOUBLE("(double) %s"),
        RAW_BITS("Double.doubleToRawLongBits(%s)"),
        /** This and the next are for levels only, and have no scalar text. It takes each lane's source. */
        SHUFFLE(""),
        BROADCAST("");

        final String scalarText;

        Kind(String scalarText) {
            this.scalarText = scalarText;
        }
    }

    static boolean isName(String operand) {
        return operand.matches("[ld]\\d+");
    }

    boolean isDouble() {
        return name.startsWith("d");
    }

    /** The earlier steps that this one reads. */
    List<String> inputs() {
        return operands.stream().filter(Step::isName).toList();
    }
}
