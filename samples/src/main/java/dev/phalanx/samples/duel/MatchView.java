package dev.phalanx.samples.duel;

import dev.phalanx.render.view.Shape;
import dev.phalanx.samples.duel.net.Peer;
import dev.phalanx.samples.duel.net.SimulatedLink.Flight;
import dev.phalanx.samples.duel.net.SimulatedLink.Quality;
import dev.phalanx.spatial.Transform;
import java.util.ArrayDeque;
import java.util.List;

/** Draws the two worlds side by side, a chart of each one's rollbacks, and the packets between them. */
final class MatchView {
    private static final float MARGIN = 10;
    private static final float CHART_BOTTOM = 290;
    private static final float WIRE_Y = 316;
    private static final float WIRE_LEFT = 62;
    private static final float WIRE_LENGTH = Duel.WIDTH - 2 * WIRE_LEFT;

    private final Match match;
    private final Canvas canvas;
    private final List<Pane> panes;

    MatchView(Match match, Canvas canvas) {
        this.match = match;
        this.canvas = canvas;
        panes = match.sides.stream().map(Pane::new).toList();
    }

    void step() {
        panes.forEach(Pane::chartStep);
    }

    /** {@code ahead} is the time since the last step. */
    void draw(float ahead) {
        panes.forEach(pane -> pane.draw(ahead));
        for (Flight flight : match.link.flights(ahead)) {
            drawPacket(flight);
        }
        Quality quality = match.link.quality();
        String link = "delay " + Math.round(1000 * quality.delay()) + " ms   jitter "
                + Math.round(1000 * quality.jitter()) + " ms   loss " + Math.round(100 * quality.loss()) + "%   "
                + match.link.lost() + " of " + match.link.sent() + " packets lost";
        canvas.write(link, Art.DIM, Duel.WIDTH / 2f, 340, 0.5f);
        canvas.finish();
    }

    /** One that is lost turns red and falls off the wire. */
    private void drawPacket(Flight flight) {
        float along = flight.from() == 0 ? flight.progress() : 1 - flight.progress();
        float fall = flight.lost() ? Math.max(0, flight.progress() - 0.25f) / 0.75f : 0;
        int color = flight.lost() ? Art.RED : Art.colorOf(flight.from());
        float drift = (flight.from() == 0 ? -18 : 18) * fall;
        Transform place = Transform.at(WIRE_LEFT + along * WIRE_LENGTH, laneOf(flight.from()) + drift);
        canvas.draw(Art.GLOW.withTint(color).withSize(30, 14).withOpacity(1 - fall), place);
        canvas.draw(Art.DOT.withTint(color).withSize(6, 4).withOpacity(1 - fall), place.withRotation(6 * fall));
    }

    private static float laneOf(int side) {
        return WIRE_Y + (side == 0 ? -5 : 5);
    }

    private final class Pane {
        private static final int WAITED = -1;

        private final Side side;
        private final float left;
        private final int color;
        private final ArenaView arena;

        /** How many steps were replayed before each of the last ones, the newest first. */
        private final ArrayDeque<Integer> chart = new ArrayDeque<>();

        private long charted;

        Pane(Side side) {
            this.side = side;
            left = side.number == 0 ? MARGIN : Duel.WIDTH - MARGIN - Arena.WIDTH;
            color = Art.colorOf(side.number);
            arena = new ArenaView(side.arena, canvas, left);
        }

        void chartStep() {
            chart.addFirst(side.peer.isWaiting() ? WAITED : (int) (side.peer.replayedSteps() - charted));
            charted = side.peer.replayedSteps();
            if (chart.size() > Arena.WIDTH / 2) {
                chart.removeLast();
            }
        }

        void draw(float ahead) {
            Peer peer = side.peer;
            int rival = 1 - side.number;
            float right = left + Arena.WIDTH;
            canvas.write(Art.nameOf(side.number) + "'S WORLD", color, left, 9, 0);
            canvas.write("white ring: the rival's true place", Art.DIM, right, 9, 1);
            arena.draw(peer.isWaiting() ? 0 : ahead);
            arena.drawTruth(rival, match.sides.get(rival).arena.get(rival, Body.class));

            long step = side.arena.world.time().stepCount() - 1;
            canvas.write(peer.rollbacks() + " rollbacks", color, left, 247, 0);
            canvas.write(
                    (peer.isWaiting() ? "waiting at " : "step ") + step + ", " + (step - peer.confirmedStep())
                            + " guessed",
                    peer.isWaiting() ? Art.RED : Art.DIM,
                    right,
                    247,
                    1);
            drawChart(right);

            float portX = side.number == 0 ? (MARGIN + WIRE_LEFT) / 2 : Duel.WIDTH - (MARGIN + WIRE_LEFT) / 2;
            Shape port = Shape.roundedRect(WIRE_LEFT - MARGIN, 24, 4)
                    .withFill(Art.PANEL)
                    .withStroke(color, 1);
            canvas.draw(port.withLayer("actors"), portX, WIRE_Y);
            canvas.write(Art.nameOf(side.number), color, portX, WIRE_Y - 5, 0.5f);
            Shape lane = Shape.rect(WIRE_LENGTH, 1).withFill(Art.LINE).withLayer("floor");
            canvas.draw(lane, Duel.WIDTH / 2f, laneOf(side.number));
        }

        /** A bar is as high as its rollback was deep. Red is a wait. */
        private void drawChart(float right) {
            Shape back = Shape.rect(Arena.WIDTH, 30).withFill(Art.PANEL).withLayer("floor");
            canvas.draw(back, left + Arena.WIDTH / 2f, CHART_BOTTOM - 15);
            float x = right;
            for (int replayed : chart) {
                x -= 2;
                float height = replayed == WAITED ? 3 : 30f * replayed / Peer.WINDOW;
                if (height > 0) {
                    canvas.fill(replayed == WAITED ? Art.RED : color, x, CHART_BOTTOM - height, 1.5f, height);
                }
            }
        }
    }
}
