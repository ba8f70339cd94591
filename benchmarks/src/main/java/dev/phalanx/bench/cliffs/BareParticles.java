package dev.phalanx.bench.cliffs;

import dev.phalanx.bench.common.BareColumns;
import dev.phalanx.bench.common.Motion;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;

/** The ten loops over ten arrays, each in a method of its own so that the JIT compiles it alone. */
final class BareParticles implements Particles {
    private final BareColumns at;
    private final float[] age;
    private final float[] span;
    private final float[] red;
    private final float[] green;
    private final float[] blue;
    private final float[] alpha;
    private final List<Runnable> loops = List.of(
            this::fall,
            this::attract,
            this::drag,
            this::move,
            this::wrap,
            this::land,
            this::grow,
            this::renew,
            this::fade,
            this::tint);

    BareParticles(List<Particle> start) {
        at = new BareColumns(start.size());
        start.forEach(particle -> at.add(particle.motion()));
        age = column(start, particle -> particle.life().age());
        span = column(start, particle -> particle.life().span());
        red = column(start, particle -> particle.look().red());
        green = column(start, particle -> particle.look().green());
        blue = column(start, particle -> particle.look().blue());
        alpha = column(start, particle -> particle.look().alpha());
    }

    @Override
    public void frame() {
        for (int copy = 0; copy < COPIES; copy++) {
            loops.forEach(Runnable::run);
        }
    }

    @Override
    public List<Particle> particles() {
        List<Motion> motions = at.motions();
        return IntStream.range(0, at.size)
                .mapToObj(i -> new Particle(
                        motions.get(i), new Life(age[i], span[i]), new Look(red[i], green[i], blue[i], alpha[i])))
                .toList();
    }

    private static float[] column(List<Particle> start, Function<Particle, Float> field) {
        float[] column = BareColumns.column(start.size());
        for (int i = 0; i < start.size(); i++) {
            column[i] = field.apply(start.get(i));
        }
        return column;
    }

    private void fall() {
        for (int i = 0; i < at.size; i++) {
            at.vy[i] += GRAVITY * Motion.DELTA;
        }
    }

    private void attract() {
        for (int i = 0; i < at.size; i++) {
            float dx = WIDTH / 2 - at.x[i];
            float dy = HEIGHT / 2 - at.y[i];
            float pull = Particles.pull(dx, dy);
            at.vx[i] += dx * pull;
            at.vy[i] += dy * pull;
        }
    }

    private void drag() {
        for (int i = 0; i < at.size; i++) {
            at.vx[i] *= DRAG;
            at.vy[i] *= DRAG;
        }
    }

    private void move() {
        at.move();
    }

    private void wrap() {
        for (int i = 0; i < at.size; i++) {
            at.x[i] = Particles.wrapped(at.x[i]);
        }
    }

    private void land() {
        for (int i = 0; i < at.size; i++) {
            if (at.y[i] > HEIGHT) {
                at.y[i] = 0;
                at.vy[i] = -at.vy[i];
            }
        }
    }

    private void grow() {
        for (int i = 0; i < at.size; i++) {
            age[i] += Motion.DELTA;
        }
    }

    private void renew() {
        for (int i = 0; i < at.size; i++) {
            if (age[i] > span[i]) {
                age[i] = 0;
            }
        }
    }

    private void fade() {
        for (int i = 0; i < at.size; i++) {
            alpha[i] = 1 - age[i] / span[i];
        }
    }

    private void tint() {
        for (int i = 0; i < at.size; i++) {
            red[i] = Particles.eased(red[i], at.x[i] + at.y[i]);
            green[i] = Particles.eased(green[i], at.vx[i] + at.vy[i]);
            blue[i] = Particles.eased(blue[i], age[i] + alpha[i]);
        }
    }
}
