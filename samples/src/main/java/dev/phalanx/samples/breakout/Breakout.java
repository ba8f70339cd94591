package dev.phalanx.samples.breakout;

import dev.phalanx.audio.Audio;
import dev.phalanx.engine.Button;
import dev.phalanx.engine.Element;
import dev.phalanx.engine.Engine;
import dev.phalanx.engine.EngineConfig;
import dev.phalanx.engine.ScenePlan;
import dev.phalanx.input.Axis;
import dev.phalanx.input.Bindings;
import dev.phalanx.input.InputReceiver;
import dev.phalanx.input.Key;
import dev.phalanx.input.PadAxis;
import dev.phalanx.input.PadButton;
import dev.phalanx.input.VirtualGamepad;
import dev.phalanx.render.view.Camera;
import dev.phalanx.render.view.Layer;
import dev.phalanx.render.view.Sprite;
import dev.phalanx.samples.breakout.News.GameOver;
import dev.phalanx.samples.breakout.News.Standing;
import dev.phalanx.samples.common.Card;
import dev.phalanx.samples.common.Game;
import dev.phalanx.scene.Behaviour;
import dev.phalanx.scene.FuncBehaviour;
import dev.phalanx.scene.Scene;
import dev.phalanx.widget.Root;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Puts the game together: the controls, a title scene and a playing scene, and the cards that lead between them. */
final class Breakout implements Game {
    private static final Bindings CONTROLS = Bindings.named("breakout")
            .axis(
                    "move",
                    Axis.keys(Key.LEFT, Key.RIGHT),
                    Axis.keys(Key.A, Key.D),
                    Axis.keys(PadButton.DPAD_LEFT, PadButton.DPAD_RIGHT),
                    PadAxis.LEFT_X)
            .button("serve", Key.SPACE, PadButton.A)
            .button("pause", Key.ESCAPE, PadButton.B, PadButton.START);

    private static final String RULES = """
            Bring the wall down with three balls.
            Hits in a row multiply the score.

            Arrows move, Space serves, Escape pauses.
            Or use a gamepad, or click the one on screen.""";

    enum State {
        TITLE,
        PLAYING,
        PAUSED,
        WON,
        LOST
    }

    /** Its buttons press keys, so neither the paddle nor the cards need to know of it. */
    final VirtualGamepad pad = VirtualGamepad.builder()
            .left(Key.LEFT)
            .right(Key.RIGHT)
            .a(Key.SPACE)
            .b(Key.ESCAPE)
            .build();

    private final Engine engine;
    private final Audio audio;
    private final int bricks;
    private State state = State.TITLE;
    private Standing standing = Referee.START;
    private @Nullable Root<Element<?>> pauseCard;

    Breakout(Engine engine, int bricks) {
        this.engine = engine;
        this.bricks = bricks;
        Art.addTo(engine.assets());
        audio = Sounds.BANK.install(engine);
        audio.playMusic(Sounds.THEME);
        engine.input().show(pad);
        engine.switchScene(ScenePlan.of("title", this::setUpTitle));
    }

    static EngineConfig.Builder settings() {
        return EngineConfig.builder()
                .title("Phalanx breakout")
                .size(Court.WIDTH, Court.HEIGHT)
                .resolution(2)
                .resizeToScreen(true)
                .background(Art.NIGHT)
                .layers("court", "bricks", "effects", "actors")
                .layer(Layer.of("hud").screenSpace())
                .layer(Layer.of("cards").screenSpace());
    }

    State state() {
        return state;
    }

    @Override
    public boolean isOver() {
        return state == State.WON || state == State.LOST;
    }

    @Override
    public String status() {
        return state.name().toLowerCase(Locale.ROOT) + " with " + standing.score() + " points and " + standing.balls()
                + " of " + Referee.START.balls() + " balls";
    }

    private void setUpTitle(Scene scene) {
        setUpCourt(scene);
        show("BREAKOUT", RULES, Button.of("Play", this::play));
    }

    private void play() {
        engine.switchScene(ScenePlan.of("play", this::setUpPlay));
    }

    private void setUpPlay(Scene scene) {
        state = State.PLAYING;
        standing = Referee.START;
        scene.stage().set(InputReceiver.of(CONTROLS));
        setUpCourt(scene);
        Trail.build(scene);
        scene.addGlobalBehaviour(new Referee());
        scene.addGlobalBehaviour(new Sounds(audio));
        scene.builder()
                .with(Camera.of(1))
                .relativePos(0.5f, 0.5f)
                .withBehaviour(Effects::new)
                .build();
        scene.addGlobalBehaviour(
                new FuncBehaviour("standing").doOnMessage(Standing.class, (self, news) -> standing = news.payload()));
        Behaviour pausing = scene.addGlobalBehaviour(new FuncBehaviour("pausing").doOnUpdate((self, delta) -> {
            if (engine.input().justPressed(self.owner().id(), "pause")) {
                togglePause();
            }
        }));
        scene.addGlobalBehaviour(new FuncBehaviour("ending").doOnMessage(GameOver.class, (self, news) -> {
            pausing.finish();
            scene.callWithDelay(1.2f, () -> end(news.payload().won()));
        }));
    }

    private void setUpCourt(Scene scene) {
        scene.builder()
                .with(Sprite.of(Art.COURT).withLayer("court"))
                .relativePos(0.5f, 0.5f)
                .build();
        Scoreboard.build(scene, pad);
        Paddle.build(scene, engine.input());
        scene.addGlobalBehaviourAndRun(new Wall(bricks));
    }

    private void togglePause() {
        if (pauseCard == null) {
            pauseCard = show("PAUSED", "The wall can wait.", Button.of("Resume", this::togglePause));
        } else {
            pauseCard.unmount();
            pauseCard = null;
        }
        state = pauseCard == null ? State.PLAYING : State.PAUSED;
        engine.world().time().setSpeed(pauseCard == null ? 1 : 0);
        audio.master().setPaused(pauseCard != null);
    }

    private void end(boolean won) {
        state = won ? State.WON : State.LOST;
        String verdict = won ? "The wall is down." : "The wall still stands.";
        show(
                won ? "YOU WIN" : "GAME OVER",
                verdict + "\nScore " + standing.score(),
                Button.of("Play again", this::play));
    }

    private Root<Element<?>> show(String heading, String text, Button first) {
        return Card.of(Art.THEME, heading, text, first, Button.of("Quit", engine::stop))
                .at(Court.MIDDLE, 238)
                .withLayer("cards")
                .mount(engine.widgets());
    }
}
