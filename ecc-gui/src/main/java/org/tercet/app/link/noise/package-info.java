/** Noise XX with ChaChaPoly and SHA-256 (Perrin, The Noise Protocol Framework, revision 34). No I/O. */
@NullMarked
package org.tercet.app.link.noise;

import org.jspecify.annotations.NullMarked;
