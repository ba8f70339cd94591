package dev.phalanx.samples.survivors;

import dev.phalanx.ecs.World;
import dev.phalanx.engine.Bar;
import dev.phalanx.engine.Box;
import dev.phalanx.engine.Label;
import dev.phalanx.render.view.TextAlign;
import dev.phalanx.samples.survivors.Parts.Cooldowns;
import dev.phalanx.samples.survivors.Parts.Hero;
import dev.phalanx.widget.Due;
import dev.phalanx.widget.Output;
import dev.phalanx.widget.Widget;

/** The bars and counters. It reads the world a few times a second, and only what has changed is laid out again. */
final class Hud extends Widget<Long, Hud.Readout> {
    private static final double SECONDS_APART = 0.1;
    private static final int BAR = 96;
    private static final int PANEL = 0x0C0E16D0;

    /** The bars are in whole pixels, so that a change that would not show is none. */
    record Readout(int health, int flare, int gems, int level, int seconds, int kills, int horde) {}

    private Due due = Due.NOW;

    /** Its props are the hero. */
    Hud() {
        super(new Readout(0, 0, 0, 0, 0, 0, 0));
    }

    @Override
    protected void onMount() {
        update(0, props());
    }

    @Override
    protected Due shouldUpdate(Long entity) {
        return due;
    }

    @Override
    protected void update(float delta, Long entity) {
        due = Due.at(widgets().time() + SECONDS_APART);
        World world = scene().world();
        Night night = world.resource(Night.class);
        Hero hero = world.get(entity, Hero.class);
        setState(new Readout(
                pixels(hero.health() / Night.FULL_HEALTH),
                pixels(1 - world.get(entity, Cooldowns.class).flare() / Weapons.flareCooldown(night)),
                pixels((float) hero.gems() / night.gemsForNextLevel()),
                night.level(),
                (int) Math.ceil(Math.max(0, Night.SECONDS - hero.survived())),
                hero.kills(),
                night.horde()));
    }

    @Override
    protected void render(float delta, Long entity, Output out) {
        Readout now = state();
        Box bars = Box.column(
                gauge("LIFE ", now.health(), 0xF0485CFF),
                gauge("FLARE", now.flare(), now.flare() == BAR ? 0xFFC850FF : 0x96642CFF),
                gauge("LV " + now.level() + (now.level() < 10 ? " " : ""), now.gems(), 0x58E0F0FF));
        Box clock = Box.column(
                Label.of("DAWN IN").withAlign(TextAlign.CENTER),
                Label.of(String.valueOf(now.seconds()))
                        .withAlign(TextAlign.CENTER)
                        .withColor(0xFFD878FF)
                        .withTheme(Menus.THEME.withTextSize(16)));
        Box counts = Box.column(
                Label.of("SLAIN " + now.kills()).withAlign(TextAlign.RIGHT),
                Label.of("HORDE " + now.horde()).withAlign(TextAlign.RIGHT));
        atTop(bars, 0).addTo(out, "bars");
        atTop(clock, 0.5f).addTo(out, "clock");
        atTop(counts, 1).addTo(out, "counts");
    }

    private static int pixels(float share) {
        return (int) Math.ceil(BAR * Math.max(0, Math.min(1, share)));
    }

    private static Box gauge(String name, int pixels, int color) {
        return Box.row(
                Label.of(name), Bar.of((float) pixels / BAR).withSize(BAR, 6).withColor(color));
    }

    /** From the left at 0 to the right at 1. */
    private static Box atTop(Box box, float side) {
        return box.withGap(0)
                .withPadding(4)
                .withBackground(PANEL)
                .withTheme(Menus.THEME)
                .withAnchor(side, 0)
                .at(4 + side * (Survivors.WIDTH - 8), 4)
                .withLayer("hud");
    }
}
