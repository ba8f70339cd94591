package dev.phalanx.bench.cliffs;

import com.artemis.Component;
import com.artemis.ComponentMapper;
import com.artemis.World;
import dev.phalanx.bench.common.ArtemisLoop;
import dev.phalanx.bench.common.ArtemisParts;
import dev.phalanx.bench.common.ArtemisParts.Position;
import dev.phalanx.bench.common.ArtemisParts.Velocity;
import dev.phalanx.bench.common.Motion;
import java.util.List;
import java.util.function.ObjIntConsumer;

/** The ten loops over one subscription's ids. One system runs them all, which spares the world 49 turns. */
public final class ArtemisParticles implements Particles {
    public static final class PeerLife extends Component {
        float age;
        float span;
    }

    public static final class PeerLook extends Component {
        float red;
        float green;
        float blue;
        float alpha;
    }

    private final World world = ArtemisParts.world(new AllLoops());
    private final ComponentMapper<Position> positions = world.getMapper(Position.class);
    private final ComponentMapper<Velocity> velocities = world.getMapper(Velocity.class);
    private final ComponentMapper<PeerLife> lives = world.getMapper(PeerLife.class);
    private final ComponentMapper<PeerLook> looks = world.getMapper(PeerLook.class);

    ArtemisParticles(List<Particle> start) {
        for (Particle particle : start) {
            int id = ArtemisParts.spawn(world, particle.motion());
            PeerLife life = lives.create(id);
            life.age = particle.life().age();
            life.span = particle.life().span();
            PeerLook look = looks.create(id);
            look.red = particle.look().red();
            look.green = particle.look().green();
            look.blue = particle.look().blue();
            look.alpha = particle.look().alpha();
        }
    }

    @Override
    public void frame() {
        world.process();
    }

    @Override
    public List<Particle> particles() {
        List<Motion> motions = ArtemisParts.motions(world);
        return ArtemisParts.ids(world, ArtemisParts.moving())
                .mapToObj(id -> {
                    PeerLook look = looks.get(id);
                    return new Particle(
                            motions.get(id),
                            new Life(lives.get(id).age, lives.get(id).span),
                            new Look(look.red, look.green, look.blue, look.alpha));
                })
                .toList();
    }

    private final class AllLoops extends ArtemisLoop {
        private final List<ObjIntConsumer<int[]>> loops = List.of(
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

        AllLoops() {
            super(ArtemisParts.moving());
        }

        @Override
        protected void loop(int[] ids, int size, float delta) {
            for (int copy = 0; copy < COPIES; copy++) {
                loops.forEach(loop -> loop.accept(ids, size));
            }
        }

        private void fall(int[] ids, int size) {
            for (int i = 0; i < size; i++) {
                velocities.get(ids[i]).y += GRAVITY * Motion.DELTA;
            }
        }

        private void attract(int[] ids, int size) {
            for (int i = 0; i < size; i++) {
                Position position = positions.get(ids[i]);
                Velocity velocity = velocities.get(ids[i]);
                float dx = WIDTH / 2 - position.x;
                float dy = HEIGHT / 2 - position.y;
                float pull = Particles.pull(dx, dy);
                velocity.x += dx * pull;
                velocity.y += dy * pull;
            }
        }

        private void drag(int[] ids, int size) {
            for (int i = 0; i < size; i++) {
                Velocity velocity = velocities.get(ids[i]);
                velocity.x *= DRAG;
                velocity.y *= DRAG;
            }
        }

        private void move(int[] ids, int size) {
            for (int i = 0; i < size; i++) {
                Position position = positions.get(ids[i]);
                Velocity velocity = velocities.get(ids[i]);
                position.x += velocity.x * Motion.DELTA;
                position.y += velocity.y * Motion.DELTA;
            }
        }

        private void wrap(int[] ids, int size) {
            for (int i = 0; i < size; i++) {
                Position position = positions.get(ids[i]);
                position.x = Particles.wrapped(position.x);
            }
        }

        private void land(int[] ids, int size) {
            for (int i = 0; i < size; i++) {
                Position position = positions.get(ids[i]);
                if (position.y > HEIGHT) {
                    position.y = 0;
                    Velocity velocity = velocities.get(ids[i]);
                    velocity.y = -velocity.y;
                }
            }
        }

        private void grow(int[] ids, int size) {
            for (int i = 0; i < size; i++) {
                lives.get(ids[i]).age += Motion.DELTA;
            }
        }

        private void renew(int[] ids, int size) {
            for (int i = 0; i < size; i++) {
                PeerLife life = lives.get(ids[i]);
                if (life.age > life.span) {
                    life.age = 0;
                }
            }
        }

        private void fade(int[] ids, int size) {
            for (int i = 0; i < size; i++) {
                PeerLife life = lives.get(ids[i]);
                looks.get(ids[i]).alpha = 1 - life.age / life.span;
            }
        }

        private void tint(int[] ids, int size) {
            for (int i = 0; i < size; i++) {
                Position position = positions.get(ids[i]);
                Velocity velocity = velocities.get(ids[i]);
                PeerLook look = looks.get(ids[i]);
                look.red = Particles.eased(look.red, position.x + position.y);
                look.green = Particles.eased(look.green, velocity.x + velocity.y);
                look.blue = Particles.eased(look.blue, lives.get(ids[i]).age + look.alpha);
            }
        }
    }
}
