package dev.phalanx.samples.survivors;

import dev.phalanx.audio.Audio;
import dev.phalanx.ecs.Aspect;
import dev.phalanx.ecs.Each;
import dev.phalanx.ecs.EntitySystem;
import dev.phalanx.ecs.Phase;
import dev.phalanx.ecs.Query;
import dev.phalanx.ecs.Resource;
import dev.phalanx.ecs.SystemContext;
import dev.phalanx.ecs.World;
import dev.phalanx.engine.Engine;
import dev.phalanx.engine.EngineConfig;
import dev.phalanx.input.Input;
import dev.phalanx.render.view.Layer;
import dev.phalanx.samples.common.Game;
import dev.phalanx.samples.survivors.Director.Screen;
import dev.phalanx.samples.survivors.Night.Stage;
import dev.phalanx.samples.survivors.Parts.Enemy;
import dev.phalanx.samples.survivors.Parts.Hero;
import dev.phalanx.samples.survivors.Parts.Velocity;
import dev.phalanx.spatial.SpatialGrid;
import dev.phalanx.spatial.Transform;
import java.nio.file.Path;
import java.util.Locale;
import java.util.function.Function;

/** Puts the game together. */
final class Survivors implements Game {
    static final int WIDTH = 640;
    static final int HEIGHT = 360;

    private final World world;
    private final Input input;
    private final long hero;
    private final Controls controls;
    private final Director director;

    /** The folder is for the save and the bindings. It is not made until the player asks for one of them. */
    Survivors(Engine engine, int enemies, Path folder) {
        world = engine.world();
        input = engine.input();
        Art.addTo(engine.assets());
        Audio audio = Sounds.BANK.install(engine);
        world.setResource(Night.against(enemies));
        world.setResource(new SpatialGrid(world, Chasing.ROOM));
        // Coming first, the hero has the same id in every run and so in every save. That is why systems may keep it.
        hero = world.spawn(Cast.HERO);
        world.spawn(Cast.CAMERA);
        world.spawn(Cast.GROUND);

        addToFight(Survivors::locateEnemies);
        addToFight(context -> new Walking(context, input, hero));
        addToFight(context -> new Chasing(context, hero));
        addToFight(context -> new Weapons(context, input, audio, hero));
        addToFight(context -> new Harming(context, audio, hero));
        addToFight(context -> new Gathering(context, audio, hero));
        addToFight(Each.update((Transform at, Velocity v, float delta) -> at.movedBy(v.x() * delta, v.y() * delta)));
        addToFight(Expiry::new);
        addToFight(context -> new Horde(context, hero));
        world.addSystem(Phase.FIXED, context -> new Progress(context, input, hero));
        world.addSystem(Phase.FIXED, context -> new Following(context, hero));

        Notice notice = new Notice();
        controls = new Controls(engine, folder, notice::post);
        director = new Director(engine, hero, folder, notice::post);
        world.addSystem(Phase.UPDATE, context -> new Effects(context, engine.renderer(), hero));
        world.addExclusiveSystem(Phase.UPDATE, director);
        world.addSystem(Phase.UPDATE, context -> new Sounds(context, audio, director));

        engine.widgets().mount(new Hud(), hero);
        engine.widgets().mount(new Menus(engine, director, controls), hero);
        engine.widgets().mount(notice);
    }

    static EngineConfig.Builder settings() {
        return EngineConfig.builder()
                .title("Phalanx survivors")
                .size(WIDTH, HEIGHT)
                .resolution(2)
                .resizeToScreen(true)
                .layers("ground", "light", "horde", "gems", "magic", "hero")
                .layer(Layer.of("hud").screenSpace().unfiltered())
                .layer(Layer.of("cards").screenSpace().unfiltered())
                .layer(Layer.of("notice").screenSpace().unfiltered());
    }

    void loadControls() {
        controls.load();
    }

    void playDemo() {
        world.addSystem(Phase.UPDATE, context -> new Demo(context, input, director, hero));
    }

    @Override
    public boolean isOver() {
        return world.resource(Night.class).isOver() && director.isSettled();
    }

    @Override
    public String status() {
        Night night = world.resource(Night.class);
        Hero now = world.get(hero, Hero.class);
        String state = switch (night.stage()) {
            case FIGHT -> director.screen() == Screen.PLAY ? "fighting" : "waiting";
            case CHOICE -> "choosing";
            case WON -> "won";
            case LOST -> "lost";
        };
        return String.format(
                Locale.ROOT,
                "%s after %d seconds, at level %d with %,d slain and %d health",
                state,
                (int) now.survived(),
                night.level(),
                now.kills(),
                (int) Math.ceil(Math.max(0, now.health())));
    }

    /** Adds a system that rests while the player chooses an upgrade, and after the end. */
    private void addToFight(Function<SystemContext, EntitySystem> factory) {
        world.addSystem(Phase.FIXED, factory)
                .runIf(() -> world.resource(Night.class).stage() == Stage.FIGHT);
    }

    /** The grid is in no snapshot, so each step fills it anew before any system asks it. */
    private static EntitySystem locateEnemies(SystemContext context) {
        context.read(Transform.class);
        Resource<SpatialGrid> grid = context.writeResource(SpatialGrid.class);
        Query enemies = context.query(Aspect.all(Enemy.class, Transform.class));
        return delta -> grid.get().rebuild(enemies);
    }
}
