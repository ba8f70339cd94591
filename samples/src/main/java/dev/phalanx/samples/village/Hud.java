package dev.phalanx.samples.village;

import dev.phalanx.engine.Bar;
import dev.phalanx.engine.Box;
import dev.phalanx.engine.Button;
import dev.phalanx.engine.Label;
import dev.phalanx.engine.Theme;
import dev.phalanx.render.view.TextAlign;
import dev.phalanx.samples.common.Card;
import dev.phalanx.samples.village.Quest.State;
import dev.phalanx.samples.village.Quest.Task;
import dev.phalanx.widget.Output;
import dev.phalanx.widget.Widget;
import java.util.ArrayList;
import java.util.List;

/** Shows the clock, the clues and what is said, and a card whenever the game is not being played. */
final class Hud extends Widget<Void, Hud.Shown> {
    static final int GOLD = 0xFFD468FF;
    static final int SHADE = 0x0C0E16C8;

    private static final Theme THEME =
            Theme.DEFAULT.withAccent(0xD48C24FF).withFace(0x34304AFF).withPadding(2);
    private static final int MARGIN = 4;

    /** The widget renders again only when one of these has changed. */
    record Shown(State state, String clock, Task task, List<String> notes, String speech) {
        Shown(Quest quest) {
            this(quest.state(), quest.clock(), quest.task(), quest.notes(), quest.speech());
        }
    }

    private final Quest quest;
    private final Runnable restart;
    private final Button quit;

    Hud(Quest quest, Runnable restart, Runnable quit) {
        super(new Shown(quest));
        this.quest = quest;
        this.restart = restart;
        this.quit = Button.of("Quit", quit);
    }

    @Override
    protected void update(float delta, Void none) {
        setState(new Shown(quest));
    }

    @Override
    protected void render(float delta, Void none, Output out) {
        Shown shown = state();
        switch (shown.state()) {
            case PLAYING -> showQuest(shown, out);
            case RINGING -> {}
            case TITLE -> showCard(out, "The Midnight Bell", """
                    Unless the bell rings by midnight, no sun will rise.
                    But Bram the ringer is away, the clapper is locked
                    in his house, and a magpie has stolen the key.

                    Walk: WASD, stick    Use what is near: E, (A)
                    Call out: click, Tab, (X)    Pause: Esc, Start""", Button.of("Play", quest::play), quit);
            case PAUSED ->
                showCard(
                        out,
                        "Paused",
                        "It is " + shown.clock() + ". " + shown.task().text + "!",
                        Button.of("Resume", quest::play),
                        Button.of("Restart", restart),
                        quit);
            case WON ->
                showCard(
                        out,
                        "Ding, dong!",
                        "The bell rang at " + shown.clock() + ",\nand the sun is on its way.",
                        Button.of("Play again", restart),
                        quit);
            case LOST ->
                showCard(
                        out,
                        "Midnight",
                        "The bell is silent, the lamps go out,\nand it will be a very long night.",
                        Button.of("Try again", restart),
                        quit);
        }
    }

    private void showCard(Output out, String heading, String text, Button... buttons) {
        Card.of(THEME, heading, text, buttons)
                .at(Village.WIDTH / 2f, Village.HEIGHT / 2f)
                .withLayer("cards")
                .addTo(out, heading);
    }

    private void showQuest(Shown shown, Output out) {
        int color = quest.lateness() > 0.75f ? 0xFF7060FF : GOLD;
        panel(Box.column(
                        Label.of(shown.clock() + " pm").withColor(color),
                        Bar.of(1 - quest.lateness()).withSize(48, 2).withColor(color)))
                .withAnchor(0, 0)
                .at(MARGIN, MARGIN)
                .addTo(out, "clock");
        List<Label> lines = new ArrayList<>(List.of(Label.of(shown.task().text).withColor(GOLD)));
        shown.notes().forEach(note -> lines.add(Label.of(note)));
        panel(Box.column(lines))
                .withAnchor(1, 0)
                .at(Village.WIDTH - MARGIN, MARGIN)
                .addTo(out, "task");
        if (!shown.speech().isEmpty()) {
            panel(Box.row(Label.of(shown.speech()).withWrap(Village.WIDTH - 40).withAlign(TextAlign.CENTER)))
                    .withAnchor(0.5f, 1)
                    .at(Village.WIDTH / 2f, Village.HEIGHT - MARGIN)
                    .addTo(out, "speech");
        }
    }

    private static Box panel(Box box) {
        return box.withGap(1).withPadding(3).withBackground(SHADE).withLayer("hud");
    }
}
