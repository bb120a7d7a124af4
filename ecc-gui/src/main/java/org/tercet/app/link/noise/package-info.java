/**
 * Noise XX with ChaChaPoly and SHA-256 (Perrin, The Noise Protocol Framework, revision 34), and the unofficial hfs
 * modifier (Perrin, KEM-based Hybrid Forward Secrecy for Noise, revision 1) with ML-KEM-768. No I/O.
 */
@NullMarked
package org.tercet.app.link.noise;

import org.jspecify.annotations.NullMarked;
