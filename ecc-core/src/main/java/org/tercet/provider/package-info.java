/** The JCA provider, which runs code written for {@code java.security} on Tercet's arithmetic. */
@NullMarked
package org.tercet.provider;

import org.jspecify.annotations.NullMarked;
