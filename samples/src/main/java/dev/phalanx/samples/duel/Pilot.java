package dev.phalanx.samples.duel;

import dev.phalanx.input.StepInput;

/** A person or a bot. */
interface Pilot {
    Pilot IDLE = (arena, side) -> StepInput.idle(Controls.ALONE);

    /** Called in every step of the screen's world, with what this side's peer believes. */
    StepInput decide(Arena arena, int side);
}
