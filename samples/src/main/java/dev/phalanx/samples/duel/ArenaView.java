package dev.phalanx.samples.duel;

import dev.phalanx.ecs.Aspect;
import dev.phalanx.ecs.Inbox;
import dev.phalanx.ecs.Mapper;
import dev.phalanx.ecs.Phase;
import dev.phalanx.render.view.Shape;
import dev.phalanx.render.view.Sprite;
import dev.phalanx.samples.duel.Arena.Gun;
import dev.phalanx.samples.duel.Arena.Hit;
import dev.phalanx.samples.duel.Arena.Hull;
import dev.phalanx.samples.duel.Arena.Mote;
import dev.phalanx.samples.duel.Arena.Pillar;
import dev.phalanx.samples.duel.Arena.Shield;
import dev.phalanx.samples.duel.Arena.Shot;
import dev.phalanx.spatial.Transform;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Draws what one peer believes, guesses and all. Only the bursts wait until their hit is confirmed. */
final class ArenaView {
    static final float TOP = 24;

    private static final float BURST_SECONDS = 0.7f;

    private record Burst(Hit hit, double start) {}

    private final Arena arena;
    private final Canvas canvas;
    private final float left;
    private final List<Burst> bursts = new ArrayList<>();

    /** From those at home to those that are pushed farthest. */
    private final List<Sprite> motes;

    ArenaView(Arena arena, Canvas canvas, float left) {
        this.arena = arena;
        this.canvas = canvas;
        this.left = left;
        float size = arena.world.query(Aspect.all(Mote.class)).count() > 5000 ? 0.5f : 1;
        motes = IntStream.range(0, 8)
                .mapToObj(push -> Art.DOT
                        .withLayer("motes")
                        .withSize(size, size)
                        .withTint(0x90A8FFFF)
                        .withOpacity(0.3f + 0.1f * push))
                .toList();
        arena.world.addSystem(Phase.UPDATE, context -> {
            Inbox<Hit> hits = context.confirmedInbox(Hit.class);
            return delta -> hits.forEach(hit -> bursts.add(new Burst(hit, now())));
        });
    }

    /** {@code ahead} is the time since the last step, by which whatever moves is drawn farther on. */
    void draw(float ahead) {
        Shape floor = Shape.rect(Arena.WIDTH, Arena.HEIGHT).withFill(Art.PANEL).withStroke(Art.LINE, 2);
        canvas.draw(floor.withLayer("floor"), left + Arena.WIDTH / 2f, TOP + Arena.HEIGHT / 2f);
        for (Pillar pillar : Arena.PILLARS) {
            Shape disc = Shape.circle(pillar.radius() - 1).withFill(0x1A2242FF).withStroke(0x5468A8FF, 2);
            canvas.draw(disc.withLayer("actors"), left + pillar.x(), TOP + pillar.y());
        }
        drawMotes();
        for (long shot : arena.world.query(Aspect.all(Shot.class)).toArray()) {
            drawShot(arena.world.get(shot, Body.class).moved(ahead, 0), arena.world.get(shot, Shot.class));
        }
        drawShip(0, ahead);
        drawShip(1, ahead);
        bursts.removeIf(burst -> now() - burst.start() > BURST_SECONDS);
        bursts.forEach(this::drawBurst);
    }

    /** Marks where a ship really is, as its own world has it. */
    void drawTruth(int side, Body truth) {
        if (truth.distanceTo(arena.get(side, Body.class)) > 2) {
            Shape ring = Shape.circle(Piloting.RADIUS).withFill(0).withStroke(Art.WHITE, 1);
            canvas.draw(ring.withOpacity(0.6f).withLayer("glow"), left + truth.x(), TOP + truth.y());
        }
    }

    private void drawMotes() {
        Mapper<Mote> mapper = arena.world.mapper(Mote.class);
        arena.world.query(Aspect.all(Mote.class)).forEach(row -> {
            Mote mote = mapper.get(row);
            int push = (int) Body.length(mote.x() - mote.homeX(), mote.y() - mote.homeY());
            if (mote.x() > 0 && mote.x() < Arena.WIDTH && mote.y() > 0 && mote.y() < Arena.HEIGHT) {
                canvas.drawDot(motes.get(Math.min(push, motes.size() - 1)), left + mote.x(), TOP + mote.y());
            }
        });
    }

    private void drawShot(Body body, Shot shot) {
        Transform place = at(body.x(), body.y()).withRotation((float) Math.atan2(body.vy(), body.vx()));
        float opacity = Math.min(1, 0.3f + shot.life() / 20f);
        Sprite glow = Art.GLOW.withTint(Art.colorOf(shot.side())).withOpacity(opacity);
        canvas.draw(glow.withSize(body.speed() / 5, 18), place);
        canvas.draw(glow.withSize(body.speed() / 9, 10), place);
        canvas.draw(Art.DOT.withLayer("actors").withSize(6, 2).withOpacity(opacity), place);
    }

    private void drawShip(int side, float ahead) {
        Body body = arena.get(side, Body.class).moved(ahead, Piloting.RADIUS);
        Body aim = body.aimedAt(arena.get(1 - side, Body.class), 1);
        Transform place = at(body.x(), body.y()).withRotation((float) Math.atan2(aim.vy(), aim.vx()));
        Hull hull = arena.get(side, Hull.class);
        int color = Art.colorOf(side);
        for (int i = 0; i < Hull.FULL; i++) {
            float x = side == 0 ? 6 + 12 * i : Arena.WIDTH - 16 - 12 * i;
            canvas.fill(i < hull.health() ? color : Art.LINE, left + x, TOP + 6, 10, 5);
        }
        if (hull.health() == 0) {
            canvas.draw(Art.SHIP.withTint(0x505468FF), place);
            return;
        }
        canvas.draw(Art.GLOW.withTint(color).withSize(56, 56).withOpacity(0.4f), place);
        canvas.draw(Art.SHIP.withTint(hull.grace() % 16 < 8 ? color : Art.RED), place);
        for (int i = 0; i < arena.get(side, Gun.class).energy() / Gun.COST; i++) {
            canvas.fill(color, place.x() - 5 + 4 * i, place.y() + 13, 2, 2);
        }
        Shield shield = arena.get(side, Shield.class);
        Shape ring = Shape.circle(Combat.SHIELD_RADIUS).withLayer("glow");
        if (shield.isUp()) {
            canvas.draw(ring.withFill((color & ~0xFF) | 0x60).withStroke(Art.WHITE, 2), place.x(), place.y());
        } else if (shield.recharge() == 0) {
            canvas.draw(ring.withFill(0).withStroke((color & ~0xFF) | 0x50, 1), place.x(), place.y());
        }
    }

    private void drawBurst(Burst burst) {
        Hit hit = burst.hit();
        float fade = 1 - (float) (now() - burst.start()) / BURST_SECONDS;
        Sprite glow = Art.GLOW.withTint(Art.colorOf(hit.side())).withOpacity(Math.max(0, fade));
        canvas.draw(glow.withSize(90 * fade + 1, 90 * fade + 1), at(hit.x(), hit.y()));
        for (int i = 0; i < 14; i++) {
            float angle = 2.4f * i;
            float reach = (1 - fade * fade) * (18 + 2 * i);
            Transform spark = at(hit.x() + reach * (float) Math.cos(angle), hit.y() + reach * (float) Math.sin(angle));
            canvas.draw(glow.withSize(16, 5), spark.withRotation(angle));
        }
    }

    private Transform at(float x, float y) {
        return Transform.at(left + x, TOP + y);
    }

    private double now() {
        return arena.world.time().elapsed();
    }
}
