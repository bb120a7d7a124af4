package org.tercet.study.formula;

/**
 * The formulas of y² = x³ + ax + b, for any a. The doublings are laid out like those of the 3DIK form. A doubling gives
 * Z3 = 0 at a point of order 2, and a tripling at one of order 3; {@link FormulaSet} has the other special cases.
 */
public final class WeierstrassFormulas {
    /** From the division polynomials, after Dimitrov, Imbert and Mishra (2005): 8M + 7S. E is ψ₃. */
    private static final String TRIPLING = """
            XX = XJ^2; YY = YJ^2; Q = ZJ^2
            QQ = Q^2; T = 16*YY^2; S = XJ*YY
            M = 3*XX + a*QQ
            MM = M^2
            E = 12*S - MM
            EE = E^2; ME = M*E; ZR = 2*ZJ*E
            U = 2*ME - T; V = 2*T - 2*ME
            XE = XJ*EE; YU = YY*U; UV = U*V; EEE = E*EE
            XR = 4*XE - 16*YU; W = UV - EEE
            YR = 8*YJ*W
            """;

    /** The same in 5M + 10S, with the new Z²: tpl-2007-bl of the Explicit-Formulas Database. */
    private static final String EXTENDED_TRIPLING = """
            XX = X^2; YY = Y^2; QQ = ZZ^2
            M = 3*XX + a*QQ; F = X + YY
            MM = M^2; T = YY^2; FF = F^2
            E = 6*FF - 6*XX - 6*T - MM
            G = M + E; H = Z + E
            EE = E^2; GG = G^2; HH = H^2
            U = GG - MM - EE - 16*T; ZR = HH - ZZ - EE
            V = 16*T - U
            XE = X*EE; YU = YY*U; UV = U*V; EEE = E*EE
            XR = 4*XE - 16*YU; W = UV - EEE
            YR = 8*Y*W
            """;

    /** The doubling is the tangent rule: 1I + 2M + 2S. */
    public static final FormulaSet AFFINE = of(Projection.AFFINE, Additions.AFFINE, """
            A1 = 2*Y
            M1 = X^2; I = 1/A1
            A2 = 3*M1 + a
            M2 = A2*I
            M3 = M2^2
            A3 = M3 - 2*X
            A4 = X - A3
            M4 = M2*A4
            A5 = M4 - Y
            X3 = A3; Y3 = A5; Z3 = A1
            """);

    /** The doubling follows Cohen, Miyaji and Ono (1998): 6M + 5S. */
    public static final FormulaSet HOMOGENEOUS = of(Projection.HOMOGENEOUS, Additions.HOMOGENEOUS, """
            M1 = X^2; M2 = Z^2; M3 = Y*Z
            A1 = 3*M1 + a*M2
            M4 = Y*M3; M5 = A1^2; M6 = M3^2
            M7 = X*M4; M8 = M4^2; M9 = 8*M6*M3
            A2 = M5 - 8*M7; A3 = 12*M7 - M5
            M10 = 2*M3*A2; M11 = A1*A3
            A4 = M11 - 8*M8
            X3 = M10; Y3 = A4; Z3 = M9
            """);

    /** The doubling is the tangent rule, whose slope is A1 / 2Y, over the denominator Z3 = 4Y²Z: 7M + 5S. */
    public static final FormulaSet LOPEZ_DAHAB = of(Projection.LOPEZ_DAHAB, Additions.LOPEZ_DAHAB, """
            M1 = X^2; M2 = Y^2; M3 = Y*Z; M4 = Z^2
            A1 = 3*M1 + a*M4
            M5 = X*M2; M6 = 4*M2*Z; M7 = M2^2; M8 = A1^2
            M9 = M8*Z; M10 = M3*A1; M11 = Y*M7
            A2 = M9 - 8*M5; A3 = 12*M5 - M9
            M12 = M10*A3
            A4 = 2*M12 - 16*M11
            X3 = A2; Y3 = A4; Z3 = M6
            """);

    /** The doubling follows Cohen, Miyaji and Ono (1998): 3M + 6S. */
    public static final FormulaSet JACOBIAN = of(Projection.JACOBIAN, Additions.JACOBIAN, """
            M1 = X^2; M2 = Y^2; M3 = Z^2; M4 = 2*Y*Z
            M5 = M3^2; M6 = X*M2; M7 = M2^2
            A1 = 3*M1 + a*M5
            M8 = A1^2
            A2 = 12*M6 - M8; A3 = M8 - 8*M6
            M9 = A1*A2
            A4 = M9 - 8*M7
            X3 = A3; Y3 = A4; Z3 = M4
            """);

    /** The doubling is dbl-2007-bl of the Explicit-Formulas Database: 1M + 8S. */
    public static final FormulaSet EXTENDED_JACOBIAN = FormulaSet.of(
            Projection.EXTENDED_JACOBIAN,
            """
            E = Y + Z
            XX = X^2; YY = Y^2; QQ = ZZ^2; EE = E^2
            M = 3*XX + a*QQ; F = X + YY; ZR = EE - YY - ZZ
            MM = M^2; T = YY^2; FF = F^2; ZZ3 = ZR^2
            S = 2*FF - 2*XX - 2*T
            XR = MM - 2*S
            W = S - XR
            MW = M*W
            YR = MW - 8*T
            X3 = XR; Y3 = YR; Z3 = ZR
            """,
            EXTENDED_TRIPLING,
            Additions.EXTENDED_JACOBIAN.assumingZeroA(),
            Additions.MIXED_EXTENDED_JACOBIAN.assumingZeroA());

    private WeierstrassFormulas() {}

    private static FormulaSet of(Projection projection, Formula chord, String doubling) {
        return FormulaSet.of(projection, doubling, TRIPLING, chord.assumingZeroA());
    }
}
