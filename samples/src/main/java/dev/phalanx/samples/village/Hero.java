package dev.phalanx.samples.village;

import dev.phalanx.engine.Engine;
import dev.phalanx.input.Bindings;
import dev.phalanx.input.Input;
import dev.phalanx.input.InputReceiver;
import dev.phalanx.input.Key;
import dev.phalanx.input.PadButton;
import dev.phalanx.input.PadStick;
import dev.phalanx.input.Stick;
import dev.phalanx.render.view.Interpolation;
import dev.phalanx.render.view.Sprite;
import dev.phalanx.render.view.SpriteAnimation;
import dev.phalanx.samples.village.Quest.State;
import dev.phalanx.scene.Behaviour;
import dev.phalanx.scene.GameObject;
import org.joml.Matrix2f;
import org.joml.Vector2f;
import org.joml.Vector2fc;

/** Walks where the player steers, as far as the terrain allows. */
final class Hero extends Behaviour {
    static final String NAME = "Wren";
    static final float SPEED = 80;

    private static final Bindings CONTROLS = Bindings.named("hero")
            .vector(
                    "move",
                    Stick.keys(Key.W, Key.S, Key.A, Key.D),
                    Stick.keys(Key.UP, Key.DOWN, Key.LEFT, Key.RIGHT),
                    Stick.keys(PadButton.DPAD_UP, PadButton.DPAD_DOWN, PadButton.DPAD_LEFT, PadButton.DPAD_RIGHT),
                    PadStick.LEFT)
            .button("call", Key.TAB, PadButton.X, PadButton.RIGHT_BUMPER)
            .button("pause", Key.ESCAPE, PadButton.START);
    /** A blocked step is tried at these angles, so that she slides along a shore and round a trunk. */
    private static final float[] SWERVES = {0, 0.4f, -0.4f, 0.8f, -0.8f, 1.2f, -1.2f};

    private final Input input;
    private final Quest quest;
    private final Terrain terrain;
    private final Vector2f move = new Vector2f();

    private Hero(Input input, Quest quest, Terrain terrain) {
        this.input = input;
        this.quest = quest;
        this.terrain = terrain;
    }

    static GameObject spawn(Engine engine, Quest quest, Terrain terrain, Vector2fc at) {
        Props props = new Props(engine);
        GameObject hero = props.standing(NAME, Sprite.of(NAME).withSheet(Figures.FRAMES, 1), at)
                .with(InputReceiver.of(CONTROLS), Interpolation.interpolate(), new Light(56))
                .withBehaviour(new Hero(engine.input(), quest, terrain))
                .build();
        // From now on, every device reaches only what is near her.
        engine.input().setAvatar(hero.id());
        return props.labelled(hero, 0x9CE8FFFF);
    }

    @Override
    protected void onInit() {
        fixedFrequency(60);
    }

    @Override
    protected void onUpdate(float delta) {
        if (input.justPressed(owner().id(), "pause")) {
            if (quest.isPlaying()) {
                quest.pause();
            } else if (quest.state() == State.PAUSED) {
                quest.play();
            }
        }
    }

    @Override
    protected void onFixedUpdate(float delta) {
        input.vector(owner().id(), "move", move).mul(quest.isPlaying() ? SPEED * delta : 0);
        Sprite sprite = owner().get(Sprite.class);
        if (move.lengthSquared() == 0) {
            owner().remove(SpriteAnimation.class);
            owner().set(sprite.withFrame(0));
            return;
        }
        if (!owner().has(SpriteAnimation.class)) {
            owner().set(Figures.WALK);
        }
        owner().set(sprite.withFlip(move.x == 0 ? sprite.flipX() : move.x < 0, false));
        step();
    }

    private void step() {
        for (float swerve : SWERVES) {
            Vector2f to = new Vector2f(move)
                    .mul(new Matrix2f().rotation(swerve))
                    .mul((float) Math.cos(swerve))
                    .add(owner().position());
            if (terrain.isFree(to.x, to.y)) {
                owner().setPosition(to);
                return;
            }
        }
    }
}
