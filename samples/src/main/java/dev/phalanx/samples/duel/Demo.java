package dev.phalanx.samples.duel;

import dev.phalanx.input.InputFeed;
import dev.phalanx.input.Key;
import dev.phalanx.input.StepInput;
import org.joml.Vector2f;

/** Plays the left ship at the keyboard, as an alert bot would. */
final class Demo {
    private final Duel duel;
    private final InputFeed feed;
    private final Bot bot;
    private float waited;

    Demo(Duel duel, InputFeed feed, long seed) {
        this.duel = duel;
        this.feed = feed;
        bot = new Bot(seed, 1);
    }

    void play(float delta) {
        StepInput wish =
                (duel.isFighting() ? bot : Pilot.IDLE).decide(duel.match().sides.get(0).arena, 0);
        Vector2f move = wish.vector("move", new Vector2f());
        hold(Key.A, move.x < -0.4f);
        hold(Key.D, move.x > 0.4f);
        hold(Key.W, move.y < -0.4f);
        hold(Key.S, move.y > 0.4f);
        hold(Key.F, wish.held("fire"));
        if (wish.justPressed("parry")) {
            feed.tap(Key.G);
        }
        waited = duel.isFighting() ? 0 : waited + delta;
        if (waited > (duel.isOver() ? 4 : 0.6f)) {
            feed.tap(Key.ENTER);
            waited = 0;
        }
    }

    private void hold(Key key, boolean down) {
        if (down) {
            feed.press(key);
        } else {
            feed.release(key);
        }
    }
}
