package org.tercet;

/** The shape of a curve's equation. */
public enum Form {
    /** The tripling-oriented Doche–Icart–Kohel form (3DIK): y² = x³ + 3a(x + 1)². */
    TRIPLING_ORIENTED,
    /** The short Weierstrass form: y² = x³ + ax + b. */
    WEIERSTRASS
}
