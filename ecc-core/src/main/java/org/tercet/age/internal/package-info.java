/** What {@code age} shares with the application. Not part of the API. */
@NullMarked
package org.tercet.age.internal;

import org.jspecify.annotations.NullMarked;
