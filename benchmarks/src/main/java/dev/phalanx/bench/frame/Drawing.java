package dev.phalanx.bench.frame;

import dev.phalanx.bench.common.Contestant;
import java.util.List;

/** One contestant's scene. */
interface Drawing {
    void frame();

    /** The sprites of the last frame, back to front, by their index among the {@link Stage#actors}. */
    int[] drawOrder();

    static Drawing of(Contestant contestant, List<Stage.Actor> actors) {
        return switch (contestant) {
            case PHALANX -> new PhalanxDrawing(actors);
            case BARE -> new BareDrawing(actors);
            case ARTEMIS_GDX -> new GdxDrawing(actors, IdleGdx.install(GdxDrawing.ATLAS_COLUMNS * Stage.IMAGE_SIDE));
            default -> throw contestant.notIn("frame-cpu");
        };
    }
}
