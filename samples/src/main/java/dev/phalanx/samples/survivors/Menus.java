package dev.phalanx.samples.survivors;

import dev.phalanx.engine.Box;
import dev.phalanx.engine.Button;
import dev.phalanx.engine.Engine;
import dev.phalanx.engine.Label;
import dev.phalanx.engine.Theme;
import dev.phalanx.render.view.TextAlign;
import dev.phalanx.samples.common.Card;
import dev.phalanx.samples.survivors.Director.Screen;
import dev.phalanx.samples.survivors.Night.Stage;
import dev.phalanx.samples.survivors.Parts.Hero;
import dev.phalanx.widget.Output;
import dev.phalanx.widget.Widget;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The cards: title, pause, controls, upgrades and the end. Which one shows follows from the state of the game. */
final class Menus extends Widget<Long, Menus.Situation> {
    static final Theme THEME = Theme.DEFAULT.withFace(0x2A2C44FF).withAccent(0xC8642CFF);

    /** All that decides what is shown. */
    record Situation(
            Screen screen,
            Night night,
            boolean settled,
            boolean rewinding,
            @Nullable String awaited) {}

    private final Engine engine;
    private final Director director;
    private final Controls controls;

    /** Its props are the hero. */
    Menus(Engine engine, Director director, Controls controls) {
        super(situation(engine, director, controls));
        this.engine = engine;
        this.director = director;
        this.controls = controls;
    }

    private static Situation situation(Engine engine, Director director, Controls controls) {
        Night night = engine.world().resource(Night.class);
        return new Situation(
                director.screen(), night, director.isSettled(), director.isRewinding(), controls.awaited());
    }

    @Override
    protected void update(float delta, Long hero) {
        setState(situation(engine, director, controls));
    }

    @Override
    protected void render(float delta, Long hero, Output out) {
        Night night = state().night();
        if (state().screen() == Screen.CONTROLS) {
            show(out, "controls", controlsCard());
        } else if (state().screen() == Screen.TITLE) {
            show(out, "title", titleCard(night));
        } else if (state().screen() == Screen.PAUSE) {
            show(out, "pause", pauseCard());
        } else if (state().rewinding()) {
            Label.of("<< REWIND")
                    .withTheme(THEME.withTextSize(24))
                    .at(Survivors.WIDTH / 2f, 70)
                    .withLayer("cards")
                    .addTo(out, "rewind");
        } else if (night.stage() == Stage.CHOICE) {
            show(out, "upgrades", upgradeCard(night, hero));
        } else if (night.isOver()) {
            show(out, "end", endCard(night, engine.world().get(hero, Hero.class)));
        }
    }

    private static void show(Output out, String key, Box card) {
        card.at(Survivors.WIDTH / 2f, Survivors.HEIGHT / 2f).withLayer("cards").addTo(out, key);
    }

    private Box titleCard(Night night) {
        String goal = String.format(Locale.ROOT, """
                Hold out until dawn against %,d enemies.
                Your bolts and blades strike by themselves.
                Gather gems, cast flares to make room,
                and hold rewind to undo a mistake.

                """, night.horde());
        return Card.of(
                THEME,
                "SURVIVORS",
                goal + help(),
                Button.of("Play", director::play),
                Button.of("Controls", director::showControls),
                Button.of("Quit", engine::stop));
    }

    private Box pauseCard() {
        return Card.of(
                THEME,
                "PAUSED",
                help(),
                Button.of("Resume", director::play),
                Button.of("Controls", director::showControls),
                Button.of("Restart", director::restart),
                Button.of("Quit", engine::stop));
    }

    private Box upgradeCard(Night night, long hero) {
        Button[] buttons = new Button[night.offer().size()];
        for (int i = 0; i < buttons.length; i++) {
            Upgrade upgrade = night.offer().get(i);
            String action = Controls.CHOICES.get(i);
            String text = "%s  %s: %s".formatted(controls.nameOf(action, false), upgrade.title, upgrade.effect);
            buttons[i] = Button.of(text, () -> engine.input().trigger(hero, action))
                    .withAlign(TextAlign.LEFT)
                    .withEnabled(state().settled());
        }
        return Card.of(THEME, "LEVEL " + (night.level() + 1), "Choose an upgrade", buttons);
    }

    private Box endCard(Night night, Hero hero) {
        boolean won = night.stage() == Stage.WON;
        String story = won
                ? "You saw the sun rise."
                : "You fell after %d seconds.\nHold %s to turn back time."
                        .formatted((int) hero.survived(), namesOf("rewind"));
        return Card.of(
                THEME,
                won ? "DAWN" : "OVERRUN",
                String.format(Locale.ROOT, "%s\n\n%,d slain, level %d", story, hero.kills(), night.level()),
                Button.of("Play again", director::restart).withEnabled(state().settled()),
                Button.of("Quit", engine::stop).withEnabled(state().settled()));
    }

    private Box controlsCard() {
        List<Button> buttons = new ArrayList<>();
        for (String action : Controls.REBINDABLE) {
            String text = action.equals(state().awaited()) ? "%-8spress now...".formatted(action) : tableRow(action);
            buttons.add(Button.of(text, () -> controls.listenFor(action)).withAlign(TextAlign.LEFT));
        }
        buttons.add(Button.of("Reset all", () -> {
            controls.reset();
            requestRender();
        }));
        buttons.add(Button.of("Back", director::escape));
        String hint = "Choose an action, then press a key or a button.\n" + namesOf("pause") + " cancels.";
        // Ten buttons need less room than a card usually leaves.
        return Card.of(THEME, "CONTROLS", hint, buttons.toArray(Button[]::new))
                .withGap(4)
                .withPadding(12);
    }

    /** A table, since the font's letters are all as wide. */
    private String help() {
        return Stream.of("flare", "rewind", "save", "load", "pause")
                .map(this::tableRow)
                .collect(Collectors.joining("\n", tableRow("move", movers(false), movers(true)) + "\n", ""));
    }

    /** Such as "W A S D" or "stick". */
    private String movers(boolean onPad) {
        return Stream.of("up", "left", "down", "right")
                .map(direction -> controls.nameOf(direction, onPad).replaceAll(" (up|left|down|right)$", ""))
                .distinct()
                .collect(Collectors.joining(" "));
    }

    private String tableRow(String action) {
        return tableRow(action, controls.nameOf(action, false), controls.nameOf(action, true));
    }

    private static String tableRow(String action, String key, String pad) {
        return "%-8s%-11s pad %-12s".formatted(action, key, pad);
    }

    private String namesOf(String action) {
        return controls.nameOf(action, false) + " / pad " + controls.nameOf(action, true);
    }
}
