/** What the application keeps between runs: the identity, contacts and settings. */
@NullMarked
package org.tercet.app.store;

import org.jspecify.annotations.NullMarked;
