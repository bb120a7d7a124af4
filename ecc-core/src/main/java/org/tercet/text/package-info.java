/**
 * The one place that mends text which went through Windows, mail or chat.
 *
 * <p>Each stage undoes one kind of harm: {@code AsciiFormatReader} the encoding, {@code MendingReader} line ends,
 * typography and escapes, and {@link org.tercet.text.ArmorReader} whatever surrounds or interrupts a block. Nothing here
 * knows what the bytes mean, and nothing here runs in constant time.
 */
@NullMarked
package org.tercet.text;

import org.jspecify.annotations.NullMarked;
