package dev.phalanx.samples.village;

import dev.phalanx.audio.Audio;
import dev.phalanx.audio.SoundLoop;
import dev.phalanx.ecs.World;
import dev.phalanx.engine.Engine;
import dev.phalanx.render.view.Sprite;
import dev.phalanx.render.view.SpriteAnimation;
import dev.phalanx.samples.village.Quest.Task;
import dev.phalanx.scene.Chain;
import dev.phalanx.scene.Ease;
import dev.phalanx.scene.GameObject;
import dev.phalanx.scene.GameObjectBuilder;
import dev.phalanx.scene.Tween;
import dev.phalanx.spatial.Anchor;
import dev.phalanx.spatial.Transform;
import java.util.List;
import org.joml.Vector2f;
import org.joml.Vector2fc;

/** Builds the village as the quest has left it. */
final class Outdoors {
    /** T is a tree, L a lamp, B the bell, % a garden wall, D the bell-ringer's door and H that of another house. */
    static final Terrain MAP = new Terrain("""
            .....................~~~....................
            .....................~~~....................
            .....................~~~....................
            ..T......T.......T..~~~..T......T...........
            ......T......T......~~~......T..............
            ...................~~~...........#####.T....
            .T.................~~~...........##D##......
            .........T..T...T..~~~..T..........:......T.
            ....................~~~.....T......:........
            ..#####.............~~~........%%%.:.%%%....
            ..##H##..:::::......~~~...T........:.....T..
            ....:...:::B:::...L.~~~..........L.:........
            ::::::::::::::::::::===:::::::::::::::::::::
            ::::::::::::::::::::===:::::::::::::::::::::
            .......L:::::::.....~~~.L...................
            ..%%%%%..:::::......~~~.....................
            ...................~~~~~....................
            ...............T..~~~~~~~~..#####..T.....T..
            ..T.....T........~~~~~~~~~~.##H##...........
            ............T....~~~~~~~~~~...........T.....
            .....T...........~~~~~~~~~~.................
            ..................~~~~~~~~~........T........
            ..........T........~~~~~~~.....T.........T..
            ..T...........T......~~~~...T...............
            .......T..........T...~~~.........T...T.....
            ......................~~~...................
            """);

    static final Vector2fc SQUARE = new Vector2f(200, 216);
    static final Vector2fc BRIDGE = new Vector2f(344, 208);
    static final Vector2fc DOOR = new Vector2f(MAP.find('D').get(0)).add(0, Terrain.TILE / 2f);
    static final Vector2fc DOORSTEP = new Vector2f(DOOR).add(0, 12);

    private static final int RIVER_LENGTH = 26 * Terrain.TILE;
    private static final int VILLAGER = 0xFFFFFFFF;

    private final Engine engine;
    private final Audio audio;
    private final Quest quest;
    private final Props props;

    Outdoors(Engine engine, Quest quest) {
        this.engine = engine;
        this.quest = quest;
        audio = engine.world().resource(Audio.class);
        props = new Props(engine);
    }

    void build(Runnable goIn) {
        World world = engine.world();
        world.spawn(Transform.IDENTITY, new Anchor(0, 0), Sprite.of("meadow").withLayer("ground"));
        world.spawn(Transform.at(Water.LEFT, 0), new Anchor(0, 0), Water.MESH.withLayer("water"));
        world.spawn(Transform.at(BRIDGE.x(), BRIDGE.y()), Sprite.of("bridge").withLayer("floor"));
        for (int y = 0; y <= RIVER_LENGTH; y += Terrain.TILE) {
            world.spawn(Transform.at(BRIDGE.x(), y), SoundLoop.of(Sounds.RIVER));
        }
        for (Tree tree : quest.trees) {
            props.tall("tree", Sprite.of(tree.kind().text), tree.foot())
                    .withBehaviour(Selectable.saying(
                            "This is " + tree.kind().text + ", " + tree.bank() + " and " + tree.side() + ".", quest))
                    .build();
        }
        for (Vector2fc at : MAP.find('L')) {
            props.tall("lamp", Sprite.of("lamp"), at).with(new Light(56)).build();
        }
        for (Vector2fc at : MAP.find('%')) {
            props.tall("wall", Sprite.of("wall"), new Vector2f(at).add(0, Terrain.TILE / 2f - 1))
                    .build();
        }
        for (Vector2fc at : MAP.find('H')) {
            house("thatch", new Vector2f(at).add(0, Terrain.TILE / 2f), "door")
                    .withBehaviour(new Usable("Knock", this::knock))
                    .build();
        }
        props.labelled(
                house("tiles", DOOR, "Bram's door")
                        .withBehaviour(new Usable("Open", door -> open(door, goIn)))
                        .build(),
                Hud.GOLD);
        props.standing("bell", Sprite.of("bell").withSheet(3, 1), MAP.find('B').get(0))
                .withBehaviour(new Usable("Ring", this::ring))
                .withBehaviour(Selectable.saying("The village bell. It must ring before midnight.", quest))
                .build();
        if (!quest.hasDone(Task.FIND_KEY)) {
            props.standing("key", Sprite.of("key"), quest.hidingPlace.behind())
                    .withBehaviour(new Usable("Take the key", 13, this::take))
                    .build();
        }
        addVillagers();
    }

    /** Builds a house, and gives its door to be finished. */
    private GameObjectBuilder house(String roof, Vector2fc door, String doorName) {
        props.tall("house", Sprite.of(roof), new Vector2f(door).sub(0, 1)).build();
        return props.standing(doorName, Sprite.of("door").withSheet(2, 1), door).with(new Light(44));
    }

    private void addVillagers() {
        List<String> clues = quest.hidingPlace.clues();
        villager("Granny Moss", new Vector2f(120, 204), "The magpie hid something %s.", clues.get(0))
                .addBehaviour(stroll(28));
        villager("Pip", new Vector2f(520, 220), "I chased it! It flew off %s.", clues.get(2))
                .addBehaviour(stroll(70));
        // Nobody can walk to the fisher, so his clue is only to be had by selecting him.
        villager("Old Finn", new Vector2f(350, 304), "Ahoy! I saw it come down %s.", clues.get(1))
                .set(new Light(36));
    }

    private GameObject villager(String name, Vector2fc at, String words, String clue) {
        Runnable talk = () -> {
            if (quest.hasDone(Task.FIND_KEY)) {
                quest.say(name + ": Hurry, Wren! It is " + quest.clock() + " already.");
            } else {
                quest.say(name + ": " + words.replace("%s", clue));
                quest.note(clue);
            }
        };
        return props.labelled(
                props.standing(name, Sprite.of(name).withSheet(Figures.FRAMES, 1), at)
                        .with(Figures.WALK.withSpeed(0.4f))
                        .withTag(Selection.SPEAKER)
                        .withBehaviour(new Selectable(talk))
                        .withBehaviour(new Usable("Talk", villager -> talk.run()))
                        .build(),
                VILLAGER);
    }

    private static Chain stroll(float distance) {
        return new Chain()
                .beginForever()
                .waitFor(() -> Tween.moveBy(distance, 0, 4).ease(Ease.SINE_IN_OUT))
                .call(Outdoors::turnRound)
                .waitFor(() -> Tween.moveBy(-distance, 0, 4).ease(Ease.SINE_IN_OUT))
                .call(Outdoors::turnRound)
                .endRepeat();
    }

    private static void turnRound(Chain chain) {
        Sprite sprite = chain.owner().get(Sprite.class);
        chain.owner().set(sprite.withFlip(!sprite.flipX(), false));
    }

    private void take(GameObject key) {
        quest.begin(Task.OPEN_DOOR, "Wren: The key! Bram's is the red roof, to the north-east.");
        props.showFind("key", key.position());
        audio.play(Sounds.FIND);
        key.destroy();
    }

    private void knock(GameObject door) {
        audio.playOn(Sounds.DOOR, door.id());
        quest.say("Only snoring. Bram's house has the red roof.");
    }

    private void open(GameObject door, Runnable goIn) {
        audio.play(Sounds.DOOR);
        if (!quest.hasDone(Task.FIND_KEY)) {
            quest.say("Locked. The magpie has the key.");
            return;
        }
        if (quest.task() == Task.OPEN_DOOR) {
            quest.begin(
                    Task.FIND_CLAPPER,
                    "Wren: Three chests, and no time to dig through them all. Perhaps the cat knows.");
        }
        door.set(door.get(Sprite.class).withFrame(1));
        engine.scene().callWithDelay(0.25f, goIn);
    }

    private void ring(GameObject bell) {
        if (quest.task() == Task.RING_BELL) {
            bell.set(SpriteAnimation.of(new int[] {1, 0, 2, 0}, 0.15f));
            quest.ring();
            audio.stopMusic(0.5f);
            audio.playOn(Sounds.BELL, bell.id());
            engine.scene().callWithDelay(2, quest::win);
        } else {
            quest.say("Not a sound. The clapper is in Bram's house.");
        }
    }
}
