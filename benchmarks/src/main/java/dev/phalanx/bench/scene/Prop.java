package dev.phalanx.bench.scene;

import dev.phalanx.scene.Behaviour;
import dev.phalanx.scene.Message;

/** A behaviour with next to nothing to do, so that its call is what counts. A game has many kinds, so here are four. */
abstract class Prop extends Behaviour {
    record Gust(float strength) {}

    record Rain() {}

    float value;

    static Prop of(int index) {
        return switch (index % 4) {
            case 0 -> new Clock();
            case 1 -> new Fuse();
            case 2 -> new Wheel();
            default -> new Spring();
        };
    }

    /** What a plain loop calls. */
    final void tick(float delta) {
        onUpdate(delta);
    }

    @Override
    protected final void onMessage(Message<?> message) {
        if (message.payload() instanceof Gust gust) {
            onUpdate(gust.strength());
        }
    }

    private static final class Clock extends Prop {
        @Override
        protected void onUpdate(float delta) {
            value += delta;
        }
    }

    private static final class Fuse extends Prop {
        @Override
        protected void onUpdate(float delta) {
            value -= delta;
        }
    }

    private static final class Wheel extends Prop {
        @Override
        protected void onUpdate(float delta) {
            value += 3 * delta;
        }
    }

    private static final class Spring extends Prop {
        @Override
        protected void onUpdate(float delta) {
            value = value / 2 + delta;
        }
    }
}
