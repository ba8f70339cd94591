package dev.phalanx.bench.common;

import org.openjdk.jmh.annotations.Param;

/** A timed benchmark of the usual size. */
public abstract class Defaults extends Timing {
    @Param("100000")
    public int entities;
}
