package org.tercet.build;

import java.util.ArrayList;
import java.util.List;

/**
 * A point formula as a table of four columns, one for each lane. The first two rows name the lanes of the operands p
 * and q, and the last row becomes p. A row with products is a level: its cells are {@code left * right + rest}, where
 * each part is a sum of earlier names with small coefficients. A row without products only names such sums.
 *
 * <p>Any table is proved, but one that keeps values in their lanes needs fewer shuffles.
 *
 * @param swaps whether the two halves of p first change places if the mask is all ones
 */
record Formula(String name, boolean swaps, String table) {
    /** RFC 7748, section 5. The sum does not depend on the order of the points, so the swap picks the one to double. */
    static final Formula LADDER_STEP = new Formula("LadderStep", true, """
            x2          | z2                  | x3          | z3
            -           | -                   | -           | x1
            A = x2 + z2 | B = -z2 + x2        | C = x3 + z3 | D = -z3 + x3
            AA = A * A  | BB = B * B          | CB = C * B  | DA = D * A
            a = AA      | E = -BB + AA        | S = CB + DA | T = -DA + CB
            x2 = a * BB | F = E * 121666 + BB | x3 = S * S  | TT = T * T
            x2 = x2 * 1 | z2 = F * E          | x3 = x3 * 1 | z3 = TT * x1
            """);

    /** dbl-2008-hwcd, as in {@code EdwardsPoint}. */
    static final Formula EDWARDS_TWICE = new Formula("EdwardsTwice", false, """
            X                | Y           | Z            | T
            -                | -           | -            | -
            ZZ = 2Z * Z      | YY = Y * Y  | XX = X * X   | XY = 2X * Y
            F = ZZ - YY + XX | H = YY + XX | G = -XX + YY | E = XY
            X = F * E        | Y = H * G   | Z = G * F    | T = E * H
            """);

    /** add-2008-hwcd-3, for a q that holds the factors of an {@code Addend}. */
    static final Formula EDWARDS_ADD = new Formula("EdwardsAdd", false, """
            X                      | Y                    | Z            | T
            yMinusX                | yPlusX               | twoZ         | twoDT
            A = (-X + Y) * yMinusX | B = (Y + X) * yPlusX | D = Z * twoZ | C = T * twoDT
            E = -A + B             | H = B + A            | G = D + C    | F = -C + D
            X = E * F              | Y = H * G            | Z = G * F    | T = E * H
            """);

    /** The addition of {@code Xyzz}. Like the doubling, it holds y doubled. */
    private static final Formula XYZZ_ADD = new Formula("Add", false, """
            x                      | y                     | zz          | zzz
            qx                     | qy                    | -           | -
            h = qx * zz - x        | r = qy * zzz - y      | -           | -
            rr = r * r             | n = 2h * y            | i = 2h * 2h | s = 2h * zzz
            X = (-h - 2x) * i + rr | yj = n * i            | v = x * i   | ZZZ = s * i
            X = X * 1              | Y = 2r * (v - X) - yj | ZZ = zz * i | ZZZ = ZZZ * 1
            """);

    /** The formulas of a named curve y² = x³ + 3d·x + b, or none. Those of Curve25519 share 3dik-255's field. */
    static List<Formula> of(String curve, int d) {
        List<Formula> formulas = new ArrayList<>();
        if (List.of("3dik-255", "P-256", "secp256k1").contains(curve)) {
            formulas.addAll(List.of(xyzzTwice(d), XYZZ_ADD));
        }
        if (curve.equals("3dik-255")) {
            formulas.addAll(List.of(LADDER_STEP, EDWARDS_TWICE, EDWARDS_ADD));
        }
        return formulas;
    }

    /** The doubling of {@code Jacobian} on z² and z³, which puts 3d·z⁴ in the first level. */
    private static Formula xyzzTwice(int d) {
        String w = d == 0 ? "-" : "w = " + 3 * Math.abs(d) + "zz * zz";
        String tangent = d == 0 ? "xx" : d < 0 ? "xx - w" : "xx + w";
        return new Formula("Twice", false, """
                x            | y               | zz           | zzz
                -            | -               | -            | -
                xx = 3x * x  | i = y * y       | %s           | s = zzz * y
                i0 = i       | r = %s          | i2 = i       | i3 = i
                v2 = i0 * 2x | rr = r * r      | v3 = i2 * 3x | ii = i3 * i3
                X = -v2 + rr | u = -rr + v3    | -            | -
                X = 1 * X    | Y = 2r * u - ii | ZZ = zz * i2 | ZZZ = s * i3
                """.formatted(w, tangent));
    }

    List<List<Cell>> rows() {
        return table.lines()
                .map(line ->
                        List.of(line.split("\\|")).stream().map(Cell::parse).toList())
                .toList();
    }
}
