package dev.phalanx.samples.migration.old;

import static dev.phalanx.samples.migration.old.OldGame.HEIGHT;
import static dev.phalanx.samples.migration.old.OldGame.WIDTH;

import com.artemis.BaseSystem;
import com.artemis.EntityEdit;
import dev.phalanx.samples.migration.old.Components.Body;
import dev.phalanx.samples.migration.old.Components.Bullet;
import dev.phalanx.samples.migration.old.Components.Dust;
import dev.phalanx.samples.migration.old.Components.Expires;
import dev.phalanx.samples.migration.old.Components.Kind;
import dev.phalanx.samples.migration.old.Components.Motion;
import dev.phalanx.samples.migration.old.Components.Position;
import dev.phalanx.samples.migration.old.Components.Rock;
import dev.phalanx.samples.migration.old.Components.Ship;
import java.util.Random;

/** Makes every entity. It is a system so that the others get it injected. */
final class Spawner extends BaseSystem {
    private static final float TURN = (float) (2 * Math.PI);

    private final int dust;
    private final Random random;

    Spawner(int dust, long seed) {
        this.dust = dust;
        random = new Random(seed);
    }

    @Override
    protected void initialize() {
        for (int i = 0; i < dust; i++) {
            float nearness = random.nextFloat() * random.nextFloat();
            EntityEdit mote =
                    create(Kind.DUST, random.nextFloat(WIDTH), random.nextFloat(HEIGHT), 2.9f, 2 + 16 * nearness);
            mote.add(new Dust()).getEntity().getComponent(Body.class).alpha = 0.2f + 0.8f * nearness;
        }
        wave(6, WIDTH / 2f);
    }

    @Override
    protected void processSystem() {}

    void ship() {
        create(Kind.SHIELDED_SHIP, WIDTH / 2f, HEIGHT / 2f, -TURN / 4, 0).create(Ship.class);
    }

    /** Large rocks come in from the side that is farther from an x, or from both sides. */
    void wave(int rocks, float awayFromX) {
        for (int i = 0; i < rocks; i++) {
            boolean fromLeft = awayFromX > WIDTH * 0.75f || (awayFromX > WIDTH * 0.25f && i % 2 == 0);
            float x = fromLeft ? -Kind.LARGE_ROCK.radius : WIDTH + Kind.LARGE_ROCK.radius;
            float heading = (fromLeft ? 0 : TURN / 2) + random.nextFloat(-0.7f, 0.7f);
            rock(Kind.LARGE_ROCK, x, HEIGHT * (i + random.nextFloat()) / rocks, heading);
        }
    }

    void fragments(Kind kind, Position at) {
        float heading = random.nextFloat(TURN);
        rock(kind, at.x, at.y, heading);
        rock(kind, at.x, at.y, heading + random.nextFloat(2, 4));
    }

    void bullet(Position ship) {
        expiring(ahead(Kind.BULLET, ship, 10, ship.angle, OldGame.BULLET_SPEED), 0.75f)
                .create(Bullet.class);
    }

    void exhaust(Position ship) {
        float backwards = ship.angle + TURN / 2 + random.nextFloat(-0.25f, 0.25f);
        expiring(ahead(Kind.EXHAUST, ship, 8, backwards, random.nextFloat(40, 90)), 0.3f);
    }

    void explosion(Position at, int sparks) {
        expiring(create(Kind.BLAST, at.x, at.y, 0, 0), 0.25f);
        for (int i = 0; i < sparks; i++) {
            EntityEdit spark = ahead(Kind.SPARK, at, 4, random.nextFloat(TURN), random.nextFloat(25, 130));
            expiring(spark, random.nextFloat(0.3f, 0.9f));
        }
    }

    private void rock(Kind kind, float x, float y, float heading) {
        EntityEdit rock = create(kind, x, y, heading, random.nextFloat(0.8f, 1.3f) * (90 - 1.8f * kind.radius));
        rock.add(new Rock()).getEntity().getComponent(Motion.class).spin = random.nextFloat(-16, 16) / kind.radius;
    }

    private EntityEdit ahead(Kind kind, Position from, float distance, float heading, float speed) {
        float x = from.x + distance * (float) Math.cos(heading);
        float y = from.y + distance * (float) Math.sin(heading);
        return create(kind, x, y, heading, speed);
    }

    private EntityEdit create(Kind kind, float x, float y, float heading, float speed) {
        EntityEdit edit = world.edit(world.create());
        edit.create(Body.class).kind = kind;
        edit.create(Position.class).set(x, y, heading);
        Motion motion = edit.create(Motion.class);
        motion.x = speed * (float) Math.cos(heading);
        motion.y = speed * (float) Math.sin(heading);
        return edit;
    }

    private static EntityEdit expiring(EntityEdit edit, float seconds) {
        edit.create(Expires.class).left = seconds;
        return edit;
    }
}
