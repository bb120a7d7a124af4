/** The Lab without its window: experiments stage by stage, their exchange with a peer, and quick timings. */
@NullMarked
package org.tercet.app.lab;

import org.jspecify.annotations.NullMarked;
