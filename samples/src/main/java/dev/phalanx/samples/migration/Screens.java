package dev.phalanx.samples.migration;

import static dev.phalanx.samples.migration.old.OldGame.HEIGHT;
import static dev.phalanx.samples.migration.old.OldGame.WIDTH;

import dev.phalanx.engine.Bar;
import dev.phalanx.engine.Box;
import dev.phalanx.engine.Button;
import dev.phalanx.engine.Element;
import dev.phalanx.engine.Engine;
import dev.phalanx.engine.Label;
import dev.phalanx.engine.Live;
import dev.phalanx.engine.Theme;
import dev.phalanx.render.view.TextAlign;
import dev.phalanx.samples.common.Card;
import dev.phalanx.samples.migration.old.Session;

/** The title, the score and the end, which follow the old game's session. */
final class Screens {
    private static final Theme THEME = Theme.DEFAULT.withFace(0x232A4AFF).withAccent(0xDC6A28FF);
    private static final String HELP = """
            Shoot three waves of rocks to dust.

            Left, Right or the stick: turn
            Up or the right trigger: thrust
            Space or the A button: fire
            Escape or the Back button: quit""";

    private final Session session;
    private final Runnable start;
    private final Button quit;

    private Screens(Engine engine, Session session) {
        this.session = session;
        start = () -> session.startWanted = true;
        quit = Button.of("Quit", engine::stop);
    }

    static void show(Engine engine, Session session) {
        Live.of(new Screens(engine, session)::current).mount(engine.widgets());
    }

    private Element<?> current() {
        return switch (session.state) {
            case TITLE -> card("ROCKS", HELP, "Start");
            case PLAYING -> hud();
            case WON ->
                card("ALL CLEAR", session.score + " points in " + (int) session.seconds + " seconds", "Play again");
            case LOST -> card("WRECKED", session.score + " points, in wave " + session.wave, "Try again");
        };
    }

    private Box card(String heading, String text, String action) {
        return Card.of(THEME, heading, text, Button.of(action, start), quit)
                .at(WIDTH / 2f, HEIGHT / 2f)
                .withLayer("hud");
    }

    private Box hud() {
        return Box.row(
                        Label.of("SCORE " + session.score)
                                .withAlign(TextAlign.LEFT)
                                .withSize(70, 0),
                        Label.of("WAVE " + session.wave + "/" + Session.WAVES).withSize(70, 0),
                        Label.of("SHIPS " + session.ships),
                        Bar.of((float) session.ships / Session.SHIPS).withSize(36, 4))
                .withTheme(THEME)
                .withAnchor(0, 0)
                .at(10, 8)
                .withLayer("hud");
    }
}
