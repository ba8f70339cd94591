package dev.phalanx.samples.duel;

import dev.phalanx.audio.Audio;
import dev.phalanx.ecs.Phase;
import dev.phalanx.ecs.World;
import dev.phalanx.engine.Button;
import dev.phalanx.engine.Element;
import dev.phalanx.engine.Engine;
import dev.phalanx.engine.EngineConfig;
import dev.phalanx.engine.Theme;
import dev.phalanx.input.Input;
import dev.phalanx.input.InputReceiver;
import dev.phalanx.render.view.Layer;
import dev.phalanx.render.view.SortOrder;
import dev.phalanx.samples.common.Card;
import dev.phalanx.samples.common.Game;
import dev.phalanx.samples.duel.net.SimulatedLink;
import dev.phalanx.samples.duel.net.SimulatedLink.Quality;
import dev.phalanx.widget.Root;
import org.jspecify.annotations.Nullable;

/** Leads from the title through a match to its end. The engine's world reads the devices, draws and is the clock. */
final class Duel implements Game {
    static final int WIDTH = 640;
    static final int HEIGHT = 360;

    private static final float RIVAL_ALERTNESS = 0.05f;
    /** In seconds. It shows the wreck, and keeps a finger that is still firing from pressing a button of the card. */
    private static final float END_PAUSE = 1;

    private static final String RULES = """
            Two worlds, one bad link. Hit your rival five times.
            Your gun aims itself. A parry sends a shot back, faster.

                      move     fire   parry
            Cyan      WASD     F      G   \s
            Amber     arrows   K      L   \s
            Gamepads  stick    A      B   \s""";

    private enum Stage {
        TITLE,
        FIGHT,
        END
    }

    private final Engine engine;
    private final World world;
    private final Input input;
    private final Audio audio;
    private final Quality quality;
    private final int motes;
    private final Canvas canvas;
    private final long menu;
    private final long alone;
    private final long left;
    private final long right;

    private Stage stage = Stage.TITLE;
    private Runnable rematch = this::showTitle;
    private Match match;
    private MatchView view;
    private float sinceEnd;
    private @Nullable Outcome outcome;
    private @Nullable Root<Element<?>> card;

    Duel(Engine engine, Quality quality, int motes) {
        this.engine = engine;
        this.quality = quality;
        this.motes = motes;
        world = engine.world();
        input = engine.input();
        Art.addTo(engine.assets());
        audio = Sounds.BANK.install(engine);
        audio.playMusic(Sounds.THEME);
        canvas = new Canvas(world);
        menu = world.spawnLocal(InputReceiver.of(Controls.MENU));
        alone = world.spawn(InputReceiver.of(Controls.ALONE));
        left = world.spawn(InputReceiver.of(Controls.LEFT).withSources(input.keyboard(), input.gamepad(0)));
        right = world.spawn(InputReceiver.of(Controls.RIGHT).withSources(input.keyboard(), input.gamepad(1)));
        match = newMatch(Pilot.IDLE, Pilot.IDLE);
        view = new MatchView(match, canvas);
        showTitleCard();

        world.addExclusiveSystem(Phase.FIXED, this::step);
        world.addExclusiveSystem(Phase.UPDATE, this::frame);
    }

    static EngineConfig.Builder settings() {
        return EngineConfig.builder()
                .title("Phalanx duel")
                .size(WIDTH, HEIGHT)
                .resolution(2)
                .resizeToScreen(true)
                .background(0x070912FF)
                .layers("floor")
                .layer(Layer.of("motes").withOrder(SortOrder.UNSORTED))
                .layers("glow", "actors", "hud", "card");
    }

    void playDemo() {
        Demo demo = new Demo(this, input.feed(), world.random().nextLong());
        world.addExclusiveSystem(Phase.FIXED, demo::play);
    }

    Match match() {
        return match;
    }

    boolean isFighting() {
        return stage == Stage.FIGHT;
    }

    @Override
    public boolean isOver() {
        return stage == Stage.END;
    }

    @Override
    public String status() {
        if (outcome != null) {
            return (outcome.heading() + ": " + outcome.proof()).replaceAll("\\s+", " ");
        }
        return stage == Stage.TITLE ? "at the title" : "fighting, " + health(0) + " to " + health(1);
    }

    private void step(float delta) {
        match.update(delta);
        view.step();
        sinceEnd = match.isDecided() || match.isDesynced() ? sinceEnd + delta : 0;
    }

    private void frame(float delta) {
        if (input.justPressed(menu, "back")) {
            if (stage == Stage.TITLE) {
                engine.stop();
            } else {
                showTitle();
            }
        } else if (stage == Stage.FIGHT && sinceEnd > END_PAUSE) {
            stage = Stage.END;
            outcome = Outcome.of(match);
            show(
                    outcome.heading(),
                    outcome.accent(),
                    outcome.proof(),
                    Button.of("Rematch", rematch),
                    Button.of("Title", this::showTitle));
        }
        view.draw(world.time().alpha() * world.time().fixedStep());
    }

    private void showTitle() {
        begin(Stage.TITLE, Pilot.IDLE, Pilot.IDLE);
        showTitleCard();
    }

    private void showTitleCard() {
        show(
                "DUEL",
                Art.DARK_CYAN,
                RULES,
                Button.of("One player, against a bot", this::playBot),
                Button.of("Two players", this::playEachOther),
                Button.of("Quit (Escape)", engine::stop));
    }

    private void playBot() {
        rematch = this::playBot;
        begin(Stage.FIGHT, person(alone), new Bot(world.random().nextLong(), RIVAL_ALERTNESS));
    }

    private void playEachOther() {
        rematch = this::playEachOther;
        begin(Stage.FIGHT, person(left), person(right));
    }

    private Pilot person(long receiver) {
        return (arena, side) -> input.sample(receiver);
    }

    private void begin(Stage next, Pilot cyan, Pilot amber) {
        stage = next;
        sinceEnd = 0;
        outcome = null;
        match.close();
        match = newMatch(cyan, amber);
        for (Side side : match.sides) {
            side.arena.world.addSystem(Phase.UPDATE, context -> new Sounds(context, audio, side));
        }
        view = new MatchView(match, canvas);
        if (card != null) {
            card.unmount();
            card = null;
        }
    }

    private Match newMatch(Pilot cyan, Pilot amber) {
        return new Match(new SimulatedLink(quality, world.random().nextLong()), cyan, amber, motes);
    }

    private void show(String heading, int accent, String text, Button... buttons) {
        Theme theme = Theme.DEFAULT.withFace(0x1C2440FF).withAccent(accent);
        card = Card.of(theme, heading, text, buttons)
                .at(WIDTH / 2f, ArenaView.TOP + Arena.HEIGHT / 2f)
                .withLayer("card")
                .mount(engine.widgets());
    }

    private int health(int side) {
        return match.sides.get(side).arena.get(side, Arena.Hull.class).health();
    }
}
