package dev.phalanx.samples.survivors;

import dev.phalanx.ecs.Template;
import dev.phalanx.input.InputReceiver;
import dev.phalanx.render.view.Blend;
import dev.phalanx.render.view.Camera;
import dev.phalanx.render.view.Interpolation;
import dev.phalanx.render.view.Sprite;
import dev.phalanx.render.view.SpriteAnimation;
import dev.phalanx.samples.survivors.Parts.Blade;
import dev.phalanx.samples.survivors.Parts.Cooldowns;
import dev.phalanx.samples.survivors.Parts.Enemy;
import dev.phalanx.samples.survivors.Parts.Flare;
import dev.phalanx.samples.survivors.Parts.Fleeting;
import dev.phalanx.samples.survivors.Parts.Gem;
import dev.phalanx.samples.survivors.Parts.Ground;
import dev.phalanx.samples.survivors.Parts.Harm;
import dev.phalanx.samples.survivors.Parts.Hero;
import dev.phalanx.samples.survivors.Parts.Velocity;
import dev.phalanx.spatial.Transform;
import java.util.SplittableRandom;

/** The templates of all that takes part in the simulation. */
final class Cast {
    static final Template HERO = Template.of(
                    Transform.IDENTITY,
                    new Hero(Night.FULL_HEALTH, 0, 0, 0),
                    new Cooldowns(0, 0),
                    InputReceiver.of(Controls.ACTIONS),
                    Interpolation.interpolate(),
                    Sprite.of(Art.HERO).withSheet(2, 1).withLayer("hero"),
                    SpriteAnimation.of(2, 0.15f))
            .withChild(Template.of(
                    Transform.IDENTITY,
                    Sprite.of(Art.GLOW)
                            .withSize(230, 200)
                            .withTint(0xFFB05870)
                            .withBlend(Blend.ADD)
                            .withLayer("light")));

    /** It moves in steps, so it is rewound and saved with the hero. Interpolation smooths it between them. */
    static final Template CAMERA = Template.of(Transform.IDENTITY, Camera.of(1), Interpolation.interpolate());

    static final Template GROUND = meadow();

    static final Template BAT = enemy(Art.BAT, 0.14f, new Enemy(1, 22, 5));
    static final Template GHOUL = enemy(Art.GHOUL, 0.3f, new Enemy(2, 16, 8));
    static final Template SKULL = enemy(Art.SKULL, 0.2f, new Enemy(5, 19, 12));
    static final Template BRUTE = enemy(Art.BRUTE, 0.35f, new Enemy(24, 17, 25));

    static final Template BOLT =
            weapon(Art.BOLT, new Harm(5, 45)).with(new Velocity(0, 0)).with(new Fleeting(0.6f));
    static final Template BLADE = weapon(Art.BLADE, new Harm(11, 40)).with(new Blade());
    static final Template FLARE = weapon(Art.FLARE, new Harm(0, 30))
            .with(Transform.IDENTITY.withScale(0))
            .with(new Flare())
            .with(new Fleeting(Weapons.FLARE_SECONDS));

    static final Template GEM = Template.of(
            Transform.IDENTITY,
            new Gem(),
            new Fleeting(12),
            Sprite.of(Art.GEM).withSheet(2, 1).withLayer("gems"),
            SpriteAnimation.of(2, 0.25f));

    private Cast() {}

    /** The same tufts on every tile, so that a move by a whole tile does not show. */
    private static Template meadow() {
        Template meadow = Template.of(Transform.IDENTITY, new Ground());
        Sprite tuft = Sprite.of(Art.TUFT).withLayer("ground");
        SplittableRandom random = new SplittableRandom(5);
        for (int i = 0; i < 8; i++) {
            int left = random.nextInt(Art.TILE) - 4 * Art.TILE;
            int top = random.nextInt(Art.TILE) - 2 * Art.TILE;
            for (int x = left; x < 4 * Art.TILE; x += Art.TILE) {
                for (int y = top; y < 2 * Art.TILE; y += Art.TILE) {
                    meadow = meadow.withChild(Template.of(Transform.at(x, y), tuft));
                }
            }
        }
        return meadow;
    }

    private static Template enemy(String image, float secondsPerFrame, Enemy enemy) {
        return Template.of(
                Transform.IDENTITY,
                new Velocity(0, 0),
                enemy,
                Sprite.of(image).withSheet(2, 1).withLayer("horde"),
                SpriteAnimation.of(2, secondsPerFrame));
    }

    private static Template weapon(String image, Harm harm) {
        return Template.of(
                Transform.IDENTITY,
                harm,
                Interpolation.interpolate(),
                Sprite.of(image).withLayer("magic"));
    }
}
