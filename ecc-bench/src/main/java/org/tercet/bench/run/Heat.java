package org.tercet.bench.run;

import java.util.List;

/** Rows that share a JVM and take turns. Rows that are compared should be neighbours, to run close in time. */
public record Heat(String name, List<Row> rows) {}
