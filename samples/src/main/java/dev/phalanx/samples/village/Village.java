package dev.phalanx.samples.village;

import dev.phalanx.audio.Audio;
import dev.phalanx.ecs.Phase;
import dev.phalanx.engine.Engine;
import dev.phalanx.engine.EngineConfig;
import dev.phalanx.engine.Live;
import dev.phalanx.engine.ScenePlan;
import dev.phalanx.render.view.Camera;
import dev.phalanx.render.view.FilterEffect;
import dev.phalanx.render.view.Layer;
import dev.phalanx.render.view.SortOrder;
import dev.phalanx.samples.common.Game;
import dev.phalanx.samples.village.Quest.State;
import dev.phalanx.samples.village.Quest.Task;
import dev.phalanx.scene.GameObject;
import dev.phalanx.scene.Scene;
import org.joml.Vector2fc;

/** Puts the game together, and leads from scene to scene. */
final class Village implements Game {
    static final int WIDTH = 384;
    static final int HEIGHT = 216;

    private final Engine engine;
    private final ScenePlan outdoors;
    private final ScenePlan indoors;
    private final FilterEffect night = Night.filter();
    private Quest quest;

    Village(Engine engine, int fireflies) {
        this.engine = engine;
        Figures.addTo(engine.assets());
        Scenery.addTo(engine.assets());
        Ground.addTo(engine.assets());
        Audio audio = Sounds.BANK.install(engine);
        engine.renderer().addFilter(night);
        quest = new Quest(engine.world().random());

        // A plan's systems and entities go with its scene. The quest is in no scene, and so it stays.
        outdoors = ScenePlan.of("village", scene -> {
                    audio.playMusic(Sounds.OUTDOORS, 1);
                    new Outdoors(engine, quest).build(this::goIn);
                    Fireflies.spawn(scene.world(), fireflies);
                    enter(Outdoors.MAP, quest.hasDone(Task.OPEN_DOOR) ? Outdoors.DOORSTEP : Outdoors.SQUARE);
                })
                .withSystem(Phase.UPDATE, Fireflies::new);
        indoors = ScenePlan.of("house", scene -> {
            audio.playMusic(Sounds.INDOORS, 1);
            new Indoors(engine, quest).build(this::goOut);
            enter(Indoors.MAP, Indoors.DOORMAT);
        });
        engine.world().addSystem(Phase.FIXED, context -> delta -> quest.passTime(delta));
        goOut();
    }

    static EngineConfig.Builder settings() {
        return EngineConfig.builder()
                .title("The Midnight Bell")
                .size(WIDTH, HEIGHT)
                .resolution(3)
                .resizeToScreen(true)
                .background(0x120E18FF)
                .layers("ground", "water", "floor", "actors")
                .layer(Layer.of("glow")
                        .withOrder(SortOrder.UNSORTED)
                        .unfiltered()
                        .unpickable())
                .layer(Layer.of("labels").unfiltered().unpickable())
                .layer(Layer.of("hud").screenSpace().unfiltered().unpickable())
                .layer(Layer.of("cards").screenSpace().unfiltered());
    }

    Quest quest() {
        return quest;
    }

    @Override
    public boolean isOver() {
        return quest.state() == State.WON || quest.state() == State.LOST;
    }

    @Override
    public String status() {
        return switch (quest.state()) {
            case TITLE -> "at the title";
            case PLAYING, PAUSED, RINGING -> quest.clock() + ", to do: " + quest.task().text;
            case WON -> "won, the bell rang at " + quest.clock();
            case LOST -> "lost at midnight";
        };
    }

    private void goIn() {
        engine.switchScene(indoors);
    }

    private void goOut() {
        engine.switchScene(outdoors);
    }

    private void restart() {
        quest = new Quest(engine.world().random());
        quest.play();
        goOut();
    }

    /** Adds what both scenes have. */
    private void enter(Terrain terrain, Vector2fc at) {
        GameObject hero = Hero.spawn(engine, quest, terrain, at);
        Scene scene = engine.scene();
        scene.setGlobalAttribute(Quest.CURRENT, quest);
        scene.builder()
                .with(Camera.of(1))
                .withBehaviour(new Follow(engine.renderer(), hero, terrain))
                .withBehaviour(new Night(engine.renderer(), night, quest))
                .build();
        scene.addGlobalBehaviour(new Selection(engine, quest, hero));
        Live.of(() -> Prompt.of(engine, quest)).mount(engine.widgets());
        engine.widgets().mount(new Hud(quest, this::restart, engine::stop));
    }
}
