/**
 * Signatures, key agreement and encryption on any curve.
 *
 * <p>Start with {@link org.tercet.scheme.Hpke} to encrypt, {@link org.tercet.scheme.Ecdsa} to sign and {@link
 * org.tercet.scheme.Ecdh} to agree on a secret. A scheme is immutable and may be shared between threads; each {@code
 * with} method returns a changed copy. Schemes run on the tuned engine unless they are given another multiplier, and
 * refuse a key of another curve with {@link org.tercet.InvalidInputException}. Public keys that come often get tables
 * from a small cache, which a scheme that was given a multiplier does not use.
 */
@NullMarked
package org.tercet.scheme;

import org.jspecify.annotations.NullMarked;
