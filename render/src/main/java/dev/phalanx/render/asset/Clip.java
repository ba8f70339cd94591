package dev.phalanx.render.asset;

import java.util.List;

/**
 * A named run of an atlas's frames.
 *
 * @param frames their numbers in the atlas, in the order of the first pass
 * @param pingPong whether every second pass goes backwards
 * @param passes how many passes it makes, or 0 for no end; there and back is two
 */
public record Clip(List<Integer> frames, boolean pingPong, int passes) {}
