package dev.phalanx.scene;

import java.util.ArrayList;
import java.util.List;

/** The rules of a chain as a recursive interpreter, which knows all updates beforehand and blocks in its waits. */
final class PlainScript {
    enum Kind {
        SAY,
        TIME,
        FRAMES,
        UNTIL,
        MESSAGE,
        ALL,
        FIRST,
        REPEAT,
        WHILE,
        IF,
        FOREVER,
        INTERVAL
    }

    /** Times are counted in sixteenths of a second, which floats hold exactly. */
    record Step(int id, Kind kind, int number, List<Step> body, List<Step> otherwise) {}

    /** One update, and the message that is sent before it. */
    record Frame(int sixteenths, int message) {}

    private static final class Stop extends RuntimeException {
        private static final long serialVersionUID = 1;
    }

    private static final class Helper {
        String name;
        int left;
        int startedIn;
    }

    final List<String> log = new ArrayList<>();

    private final List<Frame> frames;
    private final int abortAt;
    private final List<Helper> helpers = new ArrayList<>();
    private int update;
    private int spare;
    private int questions;

    PlainScript(List<Frame> frames, int abortAt) {
        this.frames = frames;
        this.abortAt = abortAt;
    }

    /** What the tests and suppliers of a script give, by how often they have been asked in all. */
    static int answer(int question) {
        return (question * 0x9E3779B9 >>> 16) % 3;
    }

    void play(List<Step> steps) {
        try {
            run(steps);
            say("done");
        } catch (Stop stop) {
            // Aborted, or out of updates.
        }
    }

    private void run(List<Step> steps) {
        for (Step step : steps) {
            switch (step.kind()) {
                case SAY -> say("say" + step.id());
                case TIME -> waitTime(step.number() + ask());
                case FRAMES -> waitFrames(step.number() % 3);
                case UNTIL -> {
                    while (ask() != 0) {
                        waitFrames(1);
                    }
                }
                case MESSAGE -> {
                    do {
                        waitFrames(1);
                    } while (frames.get(update).message() < step.number());
                }
                case ALL, FIRST -> waitForHelpers(step);
                default -> runBlock(step);
            }
        }
    }

    private void runBlock(Step step) {
        switch (step.kind()) {
            case REPEAT -> {
                for (int rounds = ask(); rounds > 0; rounds--) {
                    run(step.body());
                }
            }
            case WHILE -> {
                while (ask() != 0) {
                    run(step.body());
                }
            }
            case IF -> run(ask() != 0 ? step.body() : step.otherwise());
            case FOREVER -> {
                while (true) {
                    run(step.body());
                    waitFrames(1);
                }
            }
            default -> {
                while (true) {
                    waitTime(step.number() + 1);
                    run(step.body());
                }
            }
        }
    }

    private void waitTime(int sixteenths) {
        while (spare < sixteenths) {
            nextUpdate();
            spare += frames.get(update).sixteenths();
        }
        spare -= sixteenths;
    }

    private void waitFrames(int count) {
        for (int i = 0; i < count; i++) {
            nextUpdate();
            spare = 0;
        }
    }

    private void waitForHelpers(Step step) {
        for (int duration : List.of(step.number(), step.id() % 5)) {
            Helper helper = new Helper();
            helper.name = step.id() + "/" + duration;
            helper.left = duration;
            helper.startedIn = update;
            say("+" + helper.name);
            if (duration == 0) {
                say("-" + helper.name);
            } else {
                helpers.add(helper);
            }
        }
        while (helpers.size() > (step.kind() == Kind.FIRST ? 1 : 0)) {
            waitFrames(1);
        }
        endHelpers();
    }

    private void nextUpdate() {
        for (Helper helper : List.copyOf(helpers)) {
            helper.left -= helper.startedIn < update ? frames.get(update).sixteenths() : 0;
            if (helper.left <= 0) {
                say("-" + helper.name);
                helpers.remove(helper);
            }
        }
        if (++update == frames.size()) {
            throw new Stop();
        }
        if (update == abortAt) {
            endHelpers();
            throw new Stop();
        }
    }

    private void endHelpers() {
        helpers.forEach(helper -> say("-" + helper.name));
        helpers.clear();
    }

    private int ask() {
        return answer(++questions);
    }

    private void say(String line) {
        log.add(update + ":" + line);
    }
}
