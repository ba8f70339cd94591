package dev.phalanx.samples.survivors;

import dev.phalanx.ecs.Aspect;
import dev.phalanx.ecs.EntitySystem;
import dev.phalanx.ecs.Snapshot;
import dev.phalanx.ecs.World;
import dev.phalanx.engine.Engine;
import dev.phalanx.input.Input;
import dev.phalanx.render.Renderer;
import dev.phalanx.render.view.FilterEffect;
import dev.phalanx.samples.survivors.Night.Stage;
import java.nio.file.Path;
import java.util.function.Consumer;

/** Decides between steps whether time runs, stands or goes back: for the title, a pause, a rewind and a load. */
final class Director implements EntitySystem {
    enum Screen {
        TITLE,
        PLAY,
        PAUSE,
        CONTROLS
    }

    private static final float SECONDS_PER_SNAPSHOT = 0.07f;
    /** A card that interrupts the fight waits this long, so that a press meant for the fight chooses nothing. */
    private static final float GRACE_SECONDS = 0.4f;
    /** The end waits longer, since a restart cannot be rewound. */
    private static final float END_GRACE_SECONDS = 1;

    private final World world;
    private final Input input;
    private final Renderer renderer;
    private final long hero;
    private final Consumer<String> tell;
    private final Rewind rewind;
    private final QuickSave quickSave;
    private final Snapshot dusk;
    private final FilterEffect faded = FilterEffect.grayscale().setUniform("uAmount", 0.8f);
    private Screen screen = Screen.TITLE;
    private Screen behindControls = Screen.TITLE;
    private boolean rewinding;
    private float untilSnapshot;
    private float sinceFight;

    /** The world must be ready for its first step, since a restart comes back to it. */
    Director(Engine engine, long hero, Path folder, Consumer<String> tell) {
        this.hero = hero;
        this.tell = tell;
        world = engine.world();
        input = engine.input();
        renderer = engine.renderer();
        rewind = new Rewind(world);
        quickSave = new QuickSave(world, hero, folder, tell);
        dusk = world.snapshot();
        world.time().setSpeed(0);
    }

    Screen screen() {
        return screen;
    }

    boolean isRewinding() {
        return rewinding;
    }

    /** Whether the fight has stood still for long enough that the player has noticed. */
    boolean isSettled() {
        return sinceFight >= (world.resource(Night.class).isOver() ? END_GRACE_SECONDS : GRACE_SECONDS);
    }

    void play() {
        screen = Screen.PLAY;
    }

    void showControls() {
        behindControls = screen;
        screen = Screen.CONTROLS;
    }

    /** Pauses the game, or leaves the menu that is open. */
    void escape() {
        screen = switch (screen) {
            case TITLE -> Screen.TITLE;
            case PLAY -> Screen.PAUSE;
            case PAUSE -> Screen.PLAY;
            case CONTROLS -> behindControls;
        };
    }

    void restart() {
        world.restore(dusk);
        startOver();
    }

    @Override
    public void update(float delta) {
        float realDelta = world.time().realDelta();
        Night night = world.resource(Night.class);
        // Space and pad A also choose on a card, so it goes on waiting while the player still hammers on them.
        boolean stillFighting = night.stage() == Stage.FIGHT || (!isSettled() && input.justPressed(hero, "flare"));
        sinceFight = stillFighting ? 0 : sinceFight + realDelta;
        if (screen == Screen.PLAY && night.stage() == Stage.FIGHT) {
            rewind.remember();
        }
        if (input.justPressed(hero, "pause")) {
            escape();
        }
        if (input.justPressed(hero, "save")) {
            if (world.time().stepCount() == 0 || night.isOver()) {
                tell.accept("There is no fight to save");
            } else {
                quickSave.save();
            }
        }
        if (input.justPressed(hero, "load") && quickSave.load()) {
            startOver();
        }
        rewindIf(screen == Screen.PLAY && input.held(hero, "rewind"), realDelta);
        world.time().setSpeed(screen == Screen.PLAY && !rewinding ? 1 : 0);
    }

    private void rewindIf(boolean wanted, float realDelta) {
        if (wanted && !rewinding) {
            untilSnapshot = 0;
            renderer.addFilter(faded);
            clearSparks();
        } else if (wanted) {
            untilSnapshot -= Math.min(realDelta, 1);
        } else if (rewinding) {
            renderer.removeFilter(faded);
        }
        rewinding = wanted;
        for (; rewinding && untilSnapshot <= 0; untilSnapshot += SECONDS_PER_SNAPSHOT) {
            rewind.goBack();
        }
    }

    private void startOver() {
        rewind.forget();
        clearSparks();
        sinceFight = 0;
        play();
    }

    private void clearSparks() {
        world.query(Aspect.all(Effects.Spark.class)).destroyAll();
    }
}
