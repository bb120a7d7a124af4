/** The parts of a report, and their HTML, Markdown, CSV and JSON forms. */
@NullMarked
package org.tercet.bench.report;

import org.jspecify.annotations.NullMarked;
