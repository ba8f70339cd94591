package dev.phalanx.samples.village;

import dev.phalanx.input.PointerEvent;
import dev.phalanx.input.PointerOut;
import dev.phalanx.input.PointerOver;
import dev.phalanx.render.view.Sprite;
import dev.phalanx.scene.Behaviour;

/** Lights its owner up under the pointer, and answers when it is selected. */
final class Selectable extends Behaviour {
    final Runnable answer;

    Selectable(Runnable answer) {
        this.answer = answer;
    }

    static Selectable saying(String words, Quest quest) {
        return new Selectable(() -> quest.say(words));
    }

    @Override
    protected void onInit() {
        subscribe(PointerOver.class, over -> flash(over.payload(), 0xFFFFFF38));
        subscribe(PointerOut.class, out -> flash(out.payload(), 0));
    }

    private void flash(PointerEvent event, int color) {
        if (event.target() == owner().id()) {
            owner().set(owner().get(Sprite.class).withFlash(color));
        }
    }
}
