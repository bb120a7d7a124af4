/** Runs an experiment with a peer, over the link. */
@NullMarked
package org.tercet.app.lab.exchange;

import org.jspecify.annotations.NullMarked;
