package dev.phalanx.samples.village;

import dev.phalanx.ecs.WorldRandom;
import dev.phalanx.scene.Attribute;
import java.util.EnumSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** The story so far. Each scene is built from it and writes to it, so it is all that has to outlive a switch. */
final class Quest {
    /** The time until midnight. A minute of the village's clock takes a second. */
    static final int MINUTES = 90;

    /** Under this key each scene has the quest, for behaviours to look up. */
    static final Attribute<Quest> CURRENT = Attribute.of("quest");

    enum State {
        TITLE,
        PLAYING,
        PAUSED,
        RINGING,
        WON,
        LOST
    }

    enum Task {
        FIND_KEY("Find the key"),
        OPEN_DOOR("Open Bram's door"),
        FIND_CLAPPER("Find the clapper"),
        RING_BELL("Ring the bell");

        final String text;

        Task(String text) {
            this.text = text;
        }
    }

    final List<Tree> trees;
    final Tree hidingPlace;
    final Chest fullChest;
    final Set<Chest> openChests = EnumSet.noneOf(Chest.class);

    private final Set<String> notes = new LinkedHashSet<>();
    private State state = State.TITLE;
    private Task task = Task.FIND_KEY;
    private double minutes;
    private String speech = "";
    private double speechEnd;

    Quest(WorldRandom random) {
        trees = Outdoors.MAP.find('T').stream()
                .map(foot -> new Tree(anyOf(List.of(Tree.Kind.values()), random), foot))
                .toList();
        hidingPlace = anyOf(trees, random);
        fullChest = anyOf(List.of(Chest.values()), random);
    }

    private static <T> T anyOf(List<T> choices, WorldRandom random) {
        return choices.get(random.nextInt(choices.size()));
    }

    State state() {
        return state;
    }

    boolean isPlaying() {
        return state == State.PLAYING;
    }

    void play() {
        if (minutes == 0) {
            say("Wren: Someone must have seen that magpie. I can call to anyone in sight: click, or Tab, or pad X.");
        }
        state = State.PLAYING;
    }

    void pause() {
        state = State.PAUSED;
    }

    Task task() {
        return task;
    }

    boolean hasDone(Task earlier) {
        return task.compareTo(earlier) > 0;
    }

    /** Goes on to the next task. The notes were about the last one. */
    void begin(Task next, String words) {
        task = next;
        notes.clear();
        say(words);
    }

    void ring() {
        state = State.RINGING;
    }

    void win() {
        state = State.WON;
    }

    void passTime(float passed) {
        if (isPlaying()) {
            minutes = Math.min(MINUTES, minutes + passed);
            state = minutes == MINUTES ? State.LOST : state;
        }
    }

    /** From 0 at the start to 1 at midnight. */
    float lateness() {
        return (float) minutes / MINUTES;
    }

    String clock() {
        int sinceNoon = 12 * 60 - MINUTES + (int) minutes;
        return String.format(Locale.ROOT, "%d:%02d", sinceNoon / 60, sinceNoon % 60);
    }

    void say(String words) {
        speech = words;
        speechEnd = minutes + 2 + words.length() / 15.0;
    }

    /** What is being said, if anything. */
    String speech() {
        return minutes < speechEnd ? speech : "";
    }

    void note(String clue) {
        notes.add(clue);
    }

    List<String> notes() {
        return List.copyOf(notes);
    }
}
