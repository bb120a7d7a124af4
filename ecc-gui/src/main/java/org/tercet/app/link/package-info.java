/** The encrypted link between two machines, with no user interface: start at {@link org.tercet.app.link.Link}. */
@NullMarked
package org.tercet.app.link;

import org.jspecify.annotations.NullMarked;
