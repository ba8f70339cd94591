package dev.phalanx.samples.village;

import dev.phalanx.engine.Box;
import dev.phalanx.engine.Engine;
import dev.phalanx.engine.Label;
import dev.phalanx.input.Input;
import dev.phalanx.input.Key;
import dev.phalanx.scene.GameObject;
import org.joml.Vector2f;

/** Says what the use button would do, below the thing that would get it. */
final class Prompt {
    private Prompt() {}

    static Box of(Engine engine, Quest quest) {
        Input input = engine.input();
        GameObject near = engine.scene().findById(input.autoCaptor(input.keyboard(), Key.E));
        Usable usable = near == null ? null : near.findBehaviour(Usable.class);
        if (usable == null || !quest.isPlaying()) {
            return Box.row();
        }
        Vector2f at = usable.owner().position();
        return Box.row(Label.of("E/(A)").withColor(Hud.GOLD), Label.of(usable.verb))
                .withGap(4)
                .withPadding(2)
                .withBackground(Hud.SHADE)
                .at(at.x, at.y + 26)
                .withLayer("labels");
    }
}
