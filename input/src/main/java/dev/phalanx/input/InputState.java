package dev.phalanx.input;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.List;
import org.joml.Vector2f;

/**
 * The devices as frames, or as fixed steps, see them: what was down when this period began, and the events within it.
 * An action's edges are worked out from those few events when it is read, so a receiver that nobody reads costs
 * nothing.
 */
final class InputState {
    // What read returns: the number of presses, and these flags above it.
    static final int PRESSES = 15;
    static final int HELD = 16;
    static final int RELEASED = 32;

    /** A state that never advances, like the frame's on a server that only steps, forgets edges past this many. */
    private static final int MOST_WAITING = 4 * InputFeed.CAPACITY;

    private static final float DIAGONAL = (float) Math.sqrt(0.5);

    final Motion motion = new Motion();

    private final boolean[] downAtStart = new boolean[Events.CONTROLS];
    private final IntArrayList events = new IntArrayList();
    private final IntArrayList waiting = new IntArrayList();
    private final Motion waitingMotion = new Motion();

    void offer(int event) {
        if (!Events.isDown(event) && withdrawSilentPress(Events.numberIn(event))) {
            return;
        }
        if (waiting.size() >= MOST_WAITING) {
            settle(events);
            settle(waiting);
        }
        waiting.add(event);
    }

    void offer(Motion more) {
        waitingMotion.add(more);
    }

    /** Begins the next frame or step. */
    void advance() {
        settle(events);
        events.addElements(0, waiting.elements(), 0, waiting.size());
        waiting.clear();
        motion.clearSums();
        motion.add(waitingMotion);
        waitingMotion.clearSums();
    }

    int read(Control control) {
        return read(Events.number(control), List.of());
    }

    int read(List<Control> controls) {
        return read(-1, controls);
    }

    float axis(Axis axis) {
        if (axis instanceof Axis.Keys keys) {
            return ((read(keys.plus()) & HELD) - (read(keys.minus()) & HELD)) / (float) HELD;
        }
        return switch ((MouseAxis) axis) {
            case X -> motion.deltaX;
            case Y -> motion.deltaY;
            case WHEEL -> motion.wheel;
        };
    }

    /** Puts the stick's direction into {@code best} if that is the zero vector: keys are all or nothing. */
    void preferStick(Stick stick, Vector2f best) {
        if (best.x == 0 && best.y == 0 && stick instanceof Stick.Keys keys) {
            float x = axis(keys.x());
            float y = axis(keys.y());
            best.set(x, y).mul(x != 0 && y != 0 ? DIAGONAL : 1);
        }
    }

    /** Reads one control by its number, or a list of distinct ones, as a single button. */
    private int read(int single, List<Control> controls) {
        int down = single >= 0 && downAtStart[single] ? 1 : 0;
        for (int i = 0; i < controls.size(); i++) {
            down += downAtStart[Events.number(controls.get(i))] ? 1 : 0;
        }
        int presses = 0;
        int released = 0;
        for (int i = 0; i < events.size(); i++) {
            int event = events.getInt(i);
            if (Events.numberIn(event) != single && !includes(controls, Events.numberIn(event))) {
                continue;
            }
            if (Events.isDown(event)) {
                presses += down++ == 0 && (event & Events.SILENT) == 0 ? 1 : 0;
            } else if (--down == 0) {
                released = RELEASED;
            }
        }
        return Math.min(presses, PRESSES) | (down > 0 || presses > 0 ? HELD : 0) | released;
    }

    private static boolean includes(List<Control> controls, int number) {
        for (int i = 0; i < controls.size(); i++) {
            if (Events.number(controls.get(i)) == number) {
                return true;
            }
        }
        return false;
    }

    private boolean withdrawSilentPress(int number) {
        int index = waiting.size() - 1;
        while (index >= 0 && Events.numberIn(waiting.getInt(index)) != number) {
            index--;
        }
        if (index < 0 || (waiting.getInt(index) & Events.SILENT) == 0) {
            return false;
        }
        waiting.removeInt(index);
        return true;
    }

    private void settle(IntArrayList past) {
        for (int i = 0; i < past.size(); i++) {
            downAtStart[Events.numberIn(past.getInt(i))] = Events.isDown(past.getInt(i));
        }
        past.clear();
    }
}
