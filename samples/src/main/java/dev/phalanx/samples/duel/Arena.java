package dev.phalanx.samples.duel;

import dev.phalanx.ecs.Phase;
import dev.phalanx.ecs.World;
import dev.phalanx.input.Input;
import dev.phalanx.input.InputReceiver;
import java.util.List;

/**
 * One copy of the game, with no window and no network. It is deterministic: all its state is in the world's records,
 * only fixed steps change that, and it uses no more than arithmetic and square roots.
 */
final class Arena implements AutoCloseable {
    static final int WIDTH = 304;
    static final int HEIGHT = 216;
    static final int DRAW = -1;
    static final List<Pillar> PILLARS =
            List.of(new Pillar(152, 108, 16), new Pillar(92, 54, 11), new Pillar(212, 162, 11));

    record Pillar(float x, float y, float radius) {}

    /** Times are in steps. {@code grace} is how long it cannot be hit again. */
    record Hull(int health, int grace) {
        static final int FULL = 5;
    }

    /** A shot takes {@link #COST} of the energy, which comes back by one in each step. */
    record Gun(int energy, int reload) {
        static final int COST = 45;
        static final int FULL = 3 * COST;
    }

    /** A parry sets {@code recharge} to {@link #RECHARGE}, and protects for the first steps of that. */
    record Shield(int recharge) {
        static final int RECHARGE = 70;

        boolean isUp() {
            return recharge > RECHARGE - 18;
        }
    }

    record Shot(int side, int life) {}

    /** A speck of the floor, which gives way to whatever passes and then drifts home. */
    record Mote(float x, float y, float homeX, float homeY) {}

    record Hit(int side, float x, float y) {}

    record Ended(long step, int winner) {}

    final World world = new World();
    final Input input = Input.install(world);

    private final long[] ships = {spawnShip(30), spawnShip(WIDTH - 30)};

    Arena(int motes) {
        spawnMotes(motes);
        world.addSystem(Phase.FIXED, context -> new Piloting(context, this));
        world.addSystem(Phase.FIXED, context -> new Combat(context, this));
        world.addSystem(Phase.FIXED, Ripples::new);
    }

    /** Side 0 starts on the left, and side 1 on the right. */
    long ship(int side) {
        return ships[side];
    }

    <T> T get(int side, Class<T> type) {
        return world.get(ships[side], type);
    }

    @Override
    public void close() {
        world.close();
    }

    private long spawnShip(float x) {
        return world.spawn(
                new Body(x, HEIGHT / 2f, 0, 0),
                new Hull(Hull.FULL, 0),
                new Gun(0, 0),
                new Shield(0),
                InputReceiver.of(Controls.ALONE));
    }

    private void spawnMotes(int count) {
        int columns = Math.max(1, (int) Math.ceil(Math.sqrt((double) count * WIDTH / HEIGHT)));
        int rows = (count + columns - 1) / columns;
        for (int i = 0; i < count; i++) {
            int row = i / columns;
            float x = (i % columns + 0.5f) * WIDTH / columns;
            float y = (row + 0.5f) * HEIGHT / rows;
            world.spawn(new Mote(x, y, x, y));
        }
    }
}
