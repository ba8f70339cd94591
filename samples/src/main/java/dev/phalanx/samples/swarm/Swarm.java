package dev.phalanx.samples.swarm;

import dev.phalanx.ecs.Aspect;
import dev.phalanx.ecs.Each;
import dev.phalanx.ecs.Phase;
import dev.phalanx.ecs.World;
import dev.phalanx.engine.Engine;
import dev.phalanx.engine.EngineConfig;
import dev.phalanx.input.Bindings;
import dev.phalanx.input.Input;
import dev.phalanx.input.InputReceiver;
import dev.phalanx.input.Key;
import dev.phalanx.input.MouseAxis;
import dev.phalanx.input.MouseButton;
import dev.phalanx.input.PadButton;
import dev.phalanx.render.Sampling;
import dev.phalanx.samples.common.Game;

/** Puts the game together, and reads the player's input. */
final class Swarm implements Game {
    static final int WIDTH = 1280;
    static final int HEIGHT = 720;

    private static final int STEP = 10_000;
    private static final Bindings CONTROLS = Bindings.named("swarm")
            .button("more", Key.UP, Key.EQUAL, Key.KP_ADD, PadButton.DPAD_UP)
            .button("fewer", Key.DOWN, Key.MINUS, Key.KP_SUBTRACT, PadButton.DPAD_DOWN)
            .button("pull", MouseButton.LEFT)
            .button("quit", Key.ESCAPE)
            .axis("point", MouseAxis.X, MouseAxis.Y);

    record Velocity(float x, float y) {}

    /** In seconds. */
    record Life(float age, float span) {}

    /** Marks the sprites that point where they are going. */
    record Streamlined() {}

    private final Engine engine;
    private final Input input;
    private final Population population;
    private final Sounds sounds;
    private final Well centre = new Well(WIDTH / 2f, HEIGHT / 2f, Well.ORBIT_SPEED);
    private final Well pointer = new Well(0, 0, 0);
    private final long player;
    private boolean pointed;
    private double angle;

    Swarm(Engine engine, int entities) {
        this.engine = engine;
        input = engine.input();
        World world = engine.world();
        Art.addTo(engine.assets());
        sounds = new Sounds(engine);
        player = world.spawnLocal(InputReceiver.of(CONTROLS));
        population = new Population(world, entities);

        world.addExclusiveSystem(Phase.INPUT, "input", this::readInput);
        world.addSystem(Phase.FIXED, "orbit", Each.update(centre::pull));
        world.addSystem(Phase.FIXED, "follow", Each.update(pointer::pull)).runIf(() -> pointer.speed > 0);
        world.addSystem(Phase.FIXED, "bounce", Each.update(Motion::bounce));
        world.addSystem(Phase.FIXED, "move", Each.update(Motion::move));
        world.addSystem(Phase.FIXED, Ageing::new);
        world.addExclusiveSystem(Phase.FIXED, "populate", delta -> population.keepUp());
        world.addSystem(
                Phase.RENDER, "point ahead", Each.update(Motion::pointAhead).where(Aspect.all(Streamlined.class)));
    }

    static EngineConfig.Builder settings() {
        return EngineConfig.builder()
                .title("Phalanx swarm")
                .size(WIDTH, HEIGHT)
                .resizeToScreen(true)
                .background(0x060814FF)
                .sampling(Sampling.LINEAR)
                .layers("haze", "motes", "darts", "sparks");
    }

    /** Leads the pointer around in a figure of eight. */
    void playDemo() {
        engine.world().addExclusiveSystem(Phase.INPUT, "demo", delta -> {
            angle += delta / 2;
            double x = WIDTH * (0.5 + 0.35 * Math.sin(angle));
            double y = HEIGHT * (0.5 + 0.3 * Math.sin(2 * angle));
            input.feed().moveTo((float) x, (float) y);
        });
    }

    @Override
    public boolean hasEnd() {
        return false;
    }

    @Override
    public boolean isOver() {
        return false;
    }

    @Override
    public String status() {
        return pointed ? "following the pointer" : "circling the centre";
    }

    private void readInput(float delta) {
        int presses = input.presses(player, "more") - input.presses(player, "fewer");
        population.change(STEP * presses);
        sounds.resized(presses);
        // Until the player moves it, the pointer is wherever it happened to be.
        pointed |= input.axis(player, "point") != 0;
        pointer.x = input.pointer().worldX();
        pointer.y = input.pointer().worldY();
        pointer.speed = input.held(player, "pull") ? 5 * Well.ORBIT_SPEED : pointed ? 2 * Well.ORBIT_SPEED : 0;
        sounds.follow(pointer, delta);
        if (input.justPressed(player, "quit")) {
            engine.stop();
        }
    }
}
