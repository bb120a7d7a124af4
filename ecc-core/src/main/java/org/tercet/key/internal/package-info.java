/** What the keys share with the schemes and the provider. */
@NullMarked
package org.tercet.key.internal;

import org.jspecify.annotations.NullMarked;
