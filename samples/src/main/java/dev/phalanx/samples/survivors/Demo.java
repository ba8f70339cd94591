package dev.phalanx.samples.survivors;

import dev.phalanx.ecs.Aspect;
import dev.phalanx.ecs.EntitySystem;
import dev.phalanx.ecs.FloatField;
import dev.phalanx.ecs.Query;
import dev.phalanx.ecs.SystemContext;
import dev.phalanx.ecs.World;
import dev.phalanx.input.Input;
import dev.phalanx.input.InputFeed;
import dev.phalanx.input.Key;
import dev.phalanx.input.PadButton;
import dev.phalanx.samples.common.DemoPad;
import dev.phalanx.samples.survivors.Director.Screen;
import dev.phalanx.samples.survivors.Night.Stage;
import dev.phalanx.samples.survivors.Parts.Enemy;
import dev.phalanx.samples.survivors.Parts.Gem;
import dev.phalanx.samples.survivors.Parts.Hero;
import dev.phalanx.spatial.Transform;
import java.util.List;
import org.joml.Vector2f;

/** Plays with a gamepad of its own: it makes for gems, shies from enemies, and rewinds once to show how. */
final class Demo implements EntitySystem {
    private static final float WARY = 34;
    private static final float REWIND_AT = 30;
    private static final List<Upgrade> BEST_FIRST =
            List.of(Upgrade.BLADES, Upgrade.POWER, Upgrade.FLARE, Upgrade.BOLTS, Upgrade.HEART, Upgrade.BOOTS);
    private static final List<Key> DIGITS = List.of(Key.DIGIT_1, Key.DIGIT_2, Key.DIGIT_3);

    private final World world;
    private final InputFeed feed;
    private final DemoPad pad;
    private final Director director;
    private final long hero;
    private final Query enemies;
    private final Query gems;
    private final FloatField x;
    private final FloatField y;
    private final FloatField survived;
    private final Vector2f way = new Vector2f();
    private int threats;
    private float waited;
    private float rewound;

    Demo(SystemContext context, Input input, Director director, long hero) {
        feed = input.feed();
        pad = new DemoPad(input);
        this.director = director;
        this.hero = hero;
        world = context.world();
        enemies = context.query(Aspect.all(Enemy.class, Transform.class));
        gems = context.query(Aspect.all(Gem.class, Transform.class));
        x = context.read(Transform.class).floatField(Transform::x);
        y = context.read(Transform.class).floatField(Transform::y);
        survived = context.read(Hero.class).floatField(Hero::survived);
    }

    @Override
    public void update(float delta) {
        Night night = world.resource(Night.class);
        if (director.screen() == Screen.PLAY && night.stage() == Stage.FIGHT) {
            waited = 0;
            fight();
            showRewind();
            return;
        }
        pad.steer(0, 0);
        waited += world.time().realDelta();
        if (waited > (night.isOver() ? 4 : 0.8f)) {
            waited = 0;
            rewound = night.isOver() ? 0 : rewound;
            if (director.screen() == Screen.PLAY && !night.isOver()) {
                feed.tap(bestOf(night.offer()));
            } else {
                pad.tap(PadButton.A);
            }
        }
    }

    private void fight() {
        float heroX = x.get(hero);
        float heroY = y.get(hero);
        way.zero();
        threats = 0;
        gems.forEach(row -> lean(x.get(row) - heroX, y.get(row) - heroY, 1));
        enemies.forEach(row -> {
            float dx = x.get(row) - heroX;
            float dy = y.get(row) - heroY;
            if (dx * dx + dy * dy < WARY * WARY) {
                threats++;
                lean(dx, dy, -0.5f);
            }
        });
        way.div(Math.max(way.length(), 1e-4f));
        pad.steer(way.x, way.y);
        if (threats > 3) {
            pad.tap(PadButton.A);
        }
    }

    /** Near things count for much more than far ones. */
    private void lean(float dx, float dy, float liking) {
        float squared = dx * dx + dy * dy + 1;
        float weight = liking / (squared * (float) Math.sqrt(squared));
        way.add(dx * weight, dy * weight);
    }

    private void showRewind() {
        if (director.isRewinding()) {
            rewound += world.time().realDelta();
            if (rewound > 0.6f) {
                pad.hold(PadButton.X, false);
            }
        } else if (rewound == 0 && survived.get(hero) > REWIND_AT) {
            pad.hold(PadButton.X, true);
        }
    }

    private static Key bestOf(List<Upgrade> offer) {
        return DIGITS.get(offer.indexOf(
                BEST_FIRST.stream().filter(offer::contains).findFirst().orElseThrow()));
    }
}
