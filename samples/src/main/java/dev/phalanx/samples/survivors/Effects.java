package dev.phalanx.samples.survivors;

import dev.phalanx.ecs.Aspect;
import dev.phalanx.ecs.EntitySystem;
import dev.phalanx.ecs.FloatField;
import dev.phalanx.ecs.Query;
import dev.phalanx.ecs.SystemContext;
import dev.phalanx.ecs.Template;
import dev.phalanx.ecs.Watch;
import dev.phalanx.ecs.World;
import dev.phalanx.render.Renderer;
import dev.phalanx.render.view.Blend;
import dev.phalanx.render.view.Sprite;
import dev.phalanx.samples.survivors.Parts.Enemy;
import dev.phalanx.samples.survivors.Parts.Hero;
import dev.phalanx.spatial.Transform;
import java.util.SplittableRandom;

/** Throws sparks where enemies die, and brightens the sky. Sparks are local, so no checksum or save holds them. */
final class Effects implements EntitySystem {
    /** It fades as it flies. */
    record Spark(float vx, float vy) {}

    private static final int MOST_SPARKS = 1500;
    private static final int SPARKS_EACH = 2;
    private static final float SPARK_SECONDS = 0.4f;
    private static final Template SPARK = Template.of(
            Transform.IDENTITY,
            new Spark(0, 0),
            Sprite.of(Art.SPARK).withBlend(Blend.ADD).withLayer("magic"));

    private final World world;
    private final Renderer renderer;
    private final long hero;
    private final Watch enemies;
    private final Query sparks;
    private final FloatField x;
    private final FloatField y;
    private final FloatField vx;
    private final FloatField vy;
    private final FloatField opacity;
    private final FloatField survived;
    // Drawing from the world's generator outside a step would make the game depend on the frame rate.
    private final SplittableRandom random = new SplittableRandom(1);
    private int room;

    Effects(SystemContext context, Renderer renderer, long hero) {
        this.renderer = renderer;
        this.hero = hero;
        world = context.world();
        enemies = context.watch(Aspect.all(Enemy.class, Transform.class));
        sparks = context.query(Aspect.all(Spark.class, Transform.class, Sprite.class));
        x = context.write(Transform.class).floatField(Transform::x);
        y = context.write(Transform.class).floatField(Transform::y);
        vx = context.write(Spark.class).floatField(Spark::vx);
        vy = context.write(Spark.class).floatField(Spark::vy);
        opacity = context.write(Sprite.class).floatField(Sprite::opacity);
        survived = context.read(Hero.class).floatField(Hero::survived);
    }

    @Override
    public void update(float delta) {
        sparks.forEach(row -> {
            x.add(row, vx.get(row) * delta);
            y.add(row, vy.get(row) * delta);
            opacity.add(row, -delta / SPARK_SECONDS);
            if (opacity.get(row) <= 0) {
                world.destroy(row.entity());
            }
        });
        room = MOST_SPARKS - sparks.count();
        enemies.removed().forEach(this::burst);
        renderer.setBackground(Art.skyAt(survived.get(hero) / Night.SECONDS));
    }

    private void burst(long gone) {
        // A rewind or a load takes enemies away too, but those had health left.
        if (enemies.lastValue(gone, Enemy.class).health() > 0) {
            return;
        }
        Transform at = enemies.lastValue(gone, Transform.class);
        for (int i = 0; i < SPARKS_EACH && room > 0; i++, room--) {
            long spark = world.spawnLocal(SPARK);
            x.set(spark, at.x());
            y.set(spark, at.y());
            vx.set(spark, random.nextFloat(-40, 40));
            vy.set(spark, random.nextFloat(-55, 25));
        }
    }
}
