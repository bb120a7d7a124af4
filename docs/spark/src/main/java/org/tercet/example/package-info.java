/** Signs and verifies the rows of a data set on Apache Spark. {@code Signatures} is the part to copy. */
@NullMarked
package org.tercet.example;

import org.jspecify.annotations.NullMarked;
