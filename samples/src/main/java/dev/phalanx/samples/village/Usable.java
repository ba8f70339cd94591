package dev.phalanx.samples.village;

import dev.phalanx.input.Bindings;
import dev.phalanx.input.Input;
import dev.phalanx.input.InputReceiver;
import dev.phalanx.input.Key;
import dev.phalanx.input.PadButton;
import dev.phalanx.scene.Behaviour;
import dev.phalanx.scene.GameObject;
import java.util.function.Consumer;

/** Lets the hero use its owner from nearby. The input does the measuring, and gives a press to the nearest alone. */
final class Usable extends Behaviour {
    private static final float USUAL_REACH = 22;
    private static final Bindings CONTROLS = Bindings.named("things").button("use", Key.E, Key.SPACE, PadButton.A);

    /** What the {@link Prompt} says. */
    final String verb;

    private final float reach;
    private final Consumer<GameObject> action;

    Usable(String verb, Consumer<GameObject> action) {
        this(verb, USUAL_REACH, action);
    }

    Usable(String verb, float reach, Consumer<GameObject> action) {
        this.verb = verb;
        this.reach = reach;
        this.action = action;
    }

    @Override
    protected void onInit() {
        owner().set(InputReceiver.of(CONTROLS).withActivationDistance(reach).withAutoCapture(true));
    }

    @Override
    protected void onUpdate(float delta) {
        if (scene().world().resource(Input.class).justPressed(owner().id(), "use")
                && scene().globalAttribute(Quest.CURRENT).isPlaying()) {
            action.accept(owner());
        }
    }
}
