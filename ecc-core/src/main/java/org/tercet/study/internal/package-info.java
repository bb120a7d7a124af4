/** Joins curves and points to formulas and algorithms. Not part of the API. */
@NullMarked
package org.tercet.study.internal;

import org.jspecify.annotations.NullMarked;
