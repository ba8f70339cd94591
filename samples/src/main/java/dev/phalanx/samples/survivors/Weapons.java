package dev.phalanx.samples.survivors;

import dev.phalanx.audio.Audio;
import dev.phalanx.ecs.Aspect;
import dev.phalanx.ecs.Entity;
import dev.phalanx.ecs.EntitySystem;
import dev.phalanx.ecs.FloatField;
import dev.phalanx.ecs.Mapper;
import dev.phalanx.ecs.Query;
import dev.phalanx.ecs.SystemContext;
import dev.phalanx.ecs.Template;
import dev.phalanx.ecs.World;
import dev.phalanx.input.Input;
import dev.phalanx.render.view.Sprite;
import dev.phalanx.samples.survivors.Parts.Blade;
import dev.phalanx.samples.survivors.Parts.Cooldowns;
import dev.phalanx.samples.survivors.Parts.Flare;
import dev.phalanx.samples.survivors.Parts.Fleeting;
import dev.phalanx.samples.survivors.Parts.Harm;
import dev.phalanx.samples.survivors.Parts.Velocity;
import dev.phalanx.spatial.SpatialGrid;
import dev.phalanx.spatial.Transform;
import dev.phalanx.spatial.Trig;

/** Fires the hero's bolts and flares, and swings the blades. Trig and StrictMath agree on all machines. */
final class Weapons implements EntitySystem {
    static final float FLARE_SECONDS = 0.4f;

    private static final float VOLLEY_SECONDS = 0.3f;
    private static final float BOLT_RANGE = 150;
    private static final float BOLT_SPEED = 240;
    private static final float BOLT_SPREAD = 0.2f;
    private static final float BLADE_ORBIT = 30;
    private static final float BLADE_SPIN = 4.5f;

    private final World world;
    private final Input input;
    private final Audio audio;
    private final long hero;
    private final Query blades;
    private final Query flares;
    private final FloatField x;
    private final FloatField y;
    private final FloatField rotation;
    private final FloatField scaleX;
    private final FloatField scaleY;
    private final FloatField vx;
    private final FloatField vy;
    private final FloatField radius;
    private final FloatField left;
    private final FloatField opacity;
    private final FloatField untilBolts;
    private final FloatField untilFlare;
    private int bladesPlaced;

    Weapons(SystemContext context, Input input, Audio audio, long hero) {
        this.audio = audio;
        this.input = input;
        this.hero = hero;
        world = context.world();
        blades = context.query(Aspect.all(Blade.class, Transform.class));
        flares = context.query(Aspect.all(Flare.class, Transform.class, Harm.class, Fleeting.class, Sprite.class));
        Mapper<Transform> transform = context.write(Transform.class);
        x = transform.floatField(Transform::x);
        y = transform.floatField(Transform::y);
        rotation = transform.floatField(Transform::rotation);
        scaleX = transform.floatField(Transform::scaleX);
        scaleY = transform.floatField(Transform::scaleY);
        vx = context.write(Velocity.class).floatField(Velocity::x);
        vy = context.write(Velocity.class).floatField(Velocity::y);
        radius = context.write(Harm.class).floatField(Harm::radius);
        left = context.read(Fleeting.class).floatField(Fleeting::left);
        opacity = context.write(Sprite.class).floatField(Sprite::opacity);
        untilBolts = context.write(Cooldowns.class).floatField(Cooldowns::bolts);
        untilFlare = context.write(Cooldowns.class).floatField(Cooldowns::flare);
    }

    static float flareCooldown(Night night) {
        return 15f / (5 + night.rank(Upgrade.FLARE));
    }

    @Override
    public void update(float delta) {
        Night night = world.resource(Night.class);
        untilBolts.add(hero, -delta);
        untilFlare.add(hero, -delta);
        if (untilBolts.get(hero) <= 0) {
            fireBolts(3 + 2 * night.rank(Upgrade.BOLTS));
        }
        if (untilFlare.get(hero) <= 0 && input.held(hero, "flare")) {
            untilFlare.set(hero, flareCooldown(night));
            spawnAtHero(Cast.FLARE);
            audio.play(Sounds.FLARE);
        }
        growFlares(95 + 20 * night.rank(Upgrade.FLARE));
        swingBlades(3 + 2 * night.rank(Upgrade.BLADES));
    }

    private void fireBolts(int count) {
        long target = world.resource(SpatialGrid.class).nearest(x.get(hero), y.get(hero), BOLT_RANGE);
        if (target == Entity.NONE) {
            return;
        }
        untilBolts.set(hero, VOLLEY_SECONDS);
        audio.play(Sounds.BOLTS);
        double aim = StrictMath.atan2(y.get(target) - y.get(hero), x.get(target) - x.get(hero));
        for (int i = 0; i < count; i++) {
            float angle = (float) (aim + BOLT_SPREAD * (i - count / 2));
            long bolt = spawnAtHero(Cast.BOLT);
            rotation.set(bolt, angle);
            vx.set(bolt, BOLT_SPEED * Trig.cos(angle));
            vy.set(bolt, BOLT_SPEED * Trig.sin(angle));
        }
    }

    private void growFlares(float fullRadius) {
        flares.forEach(row -> {
            float rest = left.get(row) / FLARE_SECONDS;
            radius.set(row, fullRadius * (1 - rest * rest));
            scaleX.set(row, radius.get(row) / Art.FLARE_RADIUS);
            scaleY.set(row, radius.get(row) / Art.FLARE_RADIUS);
            opacity.set(row, Math.min(1, 3 * rest));
        });
    }

    private void swingBlades(int count) {
        while (blades.count() < count) {
            spawnAtHero(Cast.BLADE);
        }
        double turn = BLADE_SPIN * world.time().elapsed();
        bladesPlaced = 0;
        blades.forEach(row -> {
            float angle = (float) (turn + 2 * Math.PI * bladesPlaced++ / count);
            x.set(row, x.get(hero) + BLADE_ORBIT * Trig.cos(angle));
            y.set(row, y.get(hero) + BLADE_ORBIT * Trig.sin(angle));
            rotation.set(row, 2 * angle);
        });
    }

    private long spawnAtHero(Template template) {
        long entity = world.spawn(template);
        x.set(entity, x.get(hero));
        y.set(entity, y.get(hero));
        return entity;
    }
}
