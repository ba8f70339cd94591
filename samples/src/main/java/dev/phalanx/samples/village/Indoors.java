package dev.phalanx.samples.village;

import dev.phalanx.audio.Audio;
import dev.phalanx.audio.SoundLoop;
import dev.phalanx.engine.Engine;
import dev.phalanx.render.view.Sprite;
import dev.phalanx.render.view.SpriteAnimation;
import dev.phalanx.samples.village.Quest.Task;
import dev.phalanx.scene.GameObject;
import dev.phalanx.spatial.Anchor;
import dev.phalanx.spatial.Transform;
import java.util.Iterator;
import org.joml.Vector2f;
import org.joml.Vector2fc;

/** Builds the inside of the bell-ringer's house as the quest has left it. */
final class Indoors {
    /** C is a chest, F the fireplace, % the table and D the door. */
    static final Terrain MAP = new Terrain("""
            ###############
            ###############
            ####F#####D####
            #.............#
            #.C...........#
            #.....%%....C.#
            #.............#
            #...C.........#
            #.............#
            ###############
            """);

    static final Vector2fc DOOR = new Vector2f(MAP.find('D').get(0)).add(0, Terrain.TILE / 2f);
    static final Vector2fc DOORMAT = new Vector2f(DOOR).add(0, 24);
    /** What it costs to search a wrong chest. */
    static final int WASTED_MINUTES = 15;

    private final Engine engine;
    private final Quest quest;
    private final Props props;

    Indoors(Engine engine, Quest quest) {
        this.engine = engine;
        this.quest = quest;
        props = new Props(engine);
    }

    void build(Runnable goOut) {
        engine.world()
                .spawn(Transform.IDENTITY, new Anchor(0, 0), Sprite.of("room").withLayer("ground"));
        props.standing(
                        "fireplace",
                        Sprite.of("fireplace").withSheet(3, 1),
                        new Vector2f(MAP.find('F').get(0)).add(0, 9))
                .with(SpriteAnimation.of(3, 0.15f), new Light(110), SoundLoop.of(Sounds.FIRE))
                .build();
        props.tall("table", Sprite.of("table"), new Vector2f(MAP.find('%').get(0)).add(8, 7))
                .with(new Light(50))
                .build();
        props.standing("door", Sprite.of("door").withSheet(2, 1), DOOR)
                .withBehaviour(new Usable("Go out", door -> goOut.run()))
                .build();
        Iterator<Vector2fc> places = MAP.find('C').iterator();
        for (Chest chest : Chest.values()) {
            Sprite sprite = Sprite.of(chest.text).withSheet(2, 1).withFrame(quest.openChests.contains(chest) ? 1 : 0);
            props.standing(chest.text, sprite, new Vector2f(places.next()).add(0, 3))
                    .withBehaviour(new Usable("Search", object -> search(chest, object)))
                    .withBehaviour(Selectable.saying(
                            "A " + chest.text + ". A wrong one costs " + WASTED_MINUTES + " minutes.", quest))
                    .build();
        }
        props.labelled(
                props.standing("Soot", Sprite.of("cat").withSheet(2, 1), new Vector2f(120, 25))
                        .with(SpriteAnimation.of(2, 0.6f))
                        .withTag(Selection.SPEAKER)
                        .withBehaviour(new Selectable(this::askTheCat))
                        .build(),
                0xFFFFFFFF);
    }

    private void askTheCat() {
        if (quest.hasDone(Task.FIND_CLAPPER)) {
            quest.say("Soot: Prrr.");
        } else {
            quest.say("Soot: Mrrp. (He stares at the " + quest.fullChest.text + ".)");
            quest.note("in the " + quest.fullChest.text);
        }
    }

    private void search(Chest chest, GameObject object) {
        Audio audio = engine.world().resource(Audio.class);
        audio.playOn(Sounds.DOOR, object.id());
        object.set(object.get(Sprite.class).withFrame(1));
        if (!quest.openChests.add(chest)) {
            quest.say("There is nothing more in it.");
        } else if (chest == quest.fullChest) {
            quest.begin(Task.RING_BELL, "Wren: The clapper! Now back to the square, and quickly.");
            props.showFind("clapper", object.position());
            audio.play(Sounds.FIND);
        } else {
            quest.passTime(WASTED_MINUTES);
            quest.say("Nothing but socks, and " + WASTED_MINUTES + " minutes are gone.");
        }
    }
}
