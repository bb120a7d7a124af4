/** One class for each section of the report: what to measure, and what the figures say. */
@NullMarked
package org.tercet.bench.questions;

import org.jspecify.annotations.NullMarked;
