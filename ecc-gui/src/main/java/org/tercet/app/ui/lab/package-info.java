/** The Lab view: stages, dataflow diagram and quick timings. */
@NullMarked
package org.tercet.app.ui.lab;

import org.jspecify.annotations.NullMarked;
