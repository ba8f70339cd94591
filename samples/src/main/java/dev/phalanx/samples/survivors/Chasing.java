package dev.phalanx.samples.survivors;

import dev.phalanx.ecs.Aspect;
import dev.phalanx.ecs.BooleanField;
import dev.phalanx.ecs.EntitySystem;
import dev.phalanx.ecs.FloatField;
import dev.phalanx.ecs.IntField;
import dev.phalanx.ecs.Query;
import dev.phalanx.ecs.Resource;
import dev.phalanx.ecs.Row;
import dev.phalanx.ecs.SystemContext;
import dev.phalanx.ecs.Time;
import dev.phalanx.render.view.Sprite;
import dev.phalanx.samples.survivors.Parts.Enemy;
import dev.phalanx.samples.survivors.Parts.Hero;
import dev.phalanx.samples.survivors.Parts.Velocity;
import dev.phalanx.spatial.Neighbours;
import dev.phalanx.spatial.SpatialGrid;
import dev.phalanx.spatial.Transform;

/** Steers each enemy at the hero and away from its neighbours. This is where most of a step's time goes. */
final class Chasing implements EntitySystem {
    /** Enemies keep this far apart. */
    static final float ROOM = 9;

    /** Each enemy thinks in one step out of so many, and keeps its velocity in between. */
    private static final int TURNS = 8;

    private static final float SHOVE = 18;

    private final long hero;
    private final Time time;
    private final Query chasers;
    private final Resource<SpatialGrid> grid;
    private final Neighbours near = new Neighbours();
    private final FloatField x;
    private final FloatField y;
    private final FloatField vx;
    private final FloatField vy;
    private final FloatField speed;
    private final FloatField survived;
    private final IntField flash;
    private final BooleanField facesLeft;

    Chasing(SystemContext context, long hero) {
        this.hero = hero;
        time = context.time();
        chasers = context.query(Aspect.all(Enemy.class, Transform.class, Velocity.class, Sprite.class));
        grid = context.readResource(SpatialGrid.class);
        x = context.read(Transform.class).floatField(Transform::x);
        y = context.read(Transform.class).floatField(Transform::y);
        vx = context.write(Velocity.class).floatField(Velocity::x);
        vy = context.write(Velocity.class).floatField(Velocity::y);
        speed = context.read(Enemy.class).floatField(Enemy::speed);
        survived = context.read(Hero.class).floatField(Hero::survived);
        flash = context.write(Sprite.class).intField(Sprite::flash);
        facesLeft = context.write(Sprite.class).booleanField(Sprite::flipX);
    }

    @Override
    public void update(float delta) {
        float heroX = x.get(hero);
        float heroY = y.get(hero);
        float fury = Night.furyAfter(survived.get(hero));
        long step = time.stepCount();
        chasers.forEach(row -> {
            if ((row.entity() + step) % TURNS == 0) {
                steer(row, heroX - x.get(row), heroY - y.get(row), fury * speed.get(row));
                facesLeft.set(row, heroX < x.get(row));
                flash.set(row, 0);
            }
        });
    }

    private void steer(Row row, float toHeroX, float toHeroY, float pace) {
        float ownX = x.get(row);
        float ownY = y.get(row);
        float shoveX = 0;
        float shoveY = 0;
        float drive = pace / length(toHeroX, toHeroY);
        grid.get().findInRadius(ownX, ownY, ROOM, near);
        for (int i = 0; i < near.size(); i++) {
            float dx = near.x(i) - ownX;
            float dy = near.y(i) - ownY;
            float shove = SHOVE * (1 / length(dx, dy) - 1 / ROOM);
            shoveX -= dx * shove;
            shoveY -= dy * shove;
            // It queues behind those in its way, or the weight of thousands would crush the front into a point.
            drive *= dx * toHeroX + dy * toHeroY > 0 ? 0.4f : 1;
        }
        vx.set(row, toHeroX * drive + shoveX);
        vy.set(row, toHeroY * drive + shoveY);
    }

    /** Never 0, so it is safe to divide by. */
    private static float length(float dx, float dy) {
        return (float) Math.sqrt(dx * dx + dy * dy + 1e-4f);
    }
}
