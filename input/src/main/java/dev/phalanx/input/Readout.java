package dev.phalanx.input;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Map;

/** What each action of a table reads in one frame or step. */
final class Readout {
    // A button's byte, here and in files: the number of presses, and two flags.
    static final int PRESSES = 15;
    static final int DOWN = 16;
    static final int RELEASED = 32;

    static final Readout EMPTY = new Readout(new ActionTable(Map.of()));

    final ActionTable table;
    final byte[] buttons;

    /** The x and y of each action. */
    final float[] values;

    Readout(ActionTable table) {
        this(table, new byte[table.size()], new float[2 * table.size()]);
    }

    private Readout(ActionTable table, byte[] buttons, float[] values) {
        this.table = table;
        this.buttons = buttons;
        this.values = values;
    }

    static boolean isHeld(int button) {
        return (button & (DOWN | PRESSES)) != 0;
    }

    /** Reads exactly the table's bytes, from a big-endian buffer. */
    static Readout read(ActionTable table, ByteBuffer in) {
        Readout readout = new Readout(table);
        for (int i = 0; i < table.size(); i++) {
            if (table.kind(i) == ActionKind.BUTTON) {
                readout.buttons[i] = in.get();
                if ((readout.buttons[i] & ~(PRESSES | DOWN | RELEASED)) != 0) {
                    throw new IllegalArgumentException("the byte of the button \"" + table.names.get(i) + "\" is "
                            + Byte.toUnsignedInt(readout.buttons[i]) + ", but must be below 64");
                }
            } else {
                readout.set(i, in.getFloat(), table.kind(i) == ActionKind.VECTOR ? in.getFloat() : 0);
            }
        }
        return readout;
    }

    byte[] toBytes() {
        ByteBuffer out = ByteBuffer.allocate(table.bytes);
        for (int i = 0; i < table.size(); i++) {
            switch (table.kind(i)) {
                case BUTTON -> out.put(buttons[i]);
                case AXIS -> out.putFloat(values[2 * i]);
                case VECTOR -> out.putFloat(values[2 * i]).putFloat(values[2 * i + 1]);
            }
        }
        return out.array();
    }

    void set(int index, float x, float y) {
        if (!Float.isFinite(x) || !Float.isFinite(y)) {
            throw new IllegalArgumentException("the value of \"" + table.names.get(index) + "\" is "
                    + (Float.isFinite(x) ? y : x) + ", but must be finite");
        }
        // The sum turns -0 into 0, so that values that compare equal have equal bytes.
        values[2 * index] = x + 0f;
        values[2 * index + 1] = y + 0f;
    }

    /** The button's byte; 0 if there is no such button. */
    int button(String action) {
        int index = table.find(action, ActionKind.BUTTON);
        return index < 0 ? 0 : buttons[index];
    }

    Readout copy() {
        return new Readout(table, buttons.clone(), values.clone());
    }

    /** The same readings for other actions, by name. */
    Readout translatedTo(ActionTable other) {
        Readout translated = new Readout(other);
        for (int i = 0; i < other.size(); i++) {
            int index = table.find(other.names.get(i), other.kind(i));
            if (index >= 0) {
                translated.buttons[i] = buttons[index];
                translated.set(i, values[2 * index], values[2 * index + 1]);
            }
        }
        return translated;
    }

    /** What the next step reads if nothing happens; this very object if that is the same. */
    Readout withoutEdges() {
        Readout still = this;
        for (int i = 0; i < buttons.length; i++) {
            if ((buttons[i] & ~DOWN) != 0) {
                still = still == this ? copy() : still;
                still.buttons[i] = (byte) (buttons[i] & DOWN);
            }
        }
        return still;
    }

    boolean hasButtonDown() {
        for (byte button : buttons) {
            if ((button & DOWN) != 0) {
                return true;
            }
        }
        return false;
    }

    boolean isIdle() {
        for (int i = 0; i < buttons.length; i++) {
            if (buttons[i] != 0 || values[2 * i] != 0 || values[2 * i + 1] != 0) {
                return false;
            }
        }
        return true;
    }

    boolean readsAs(Readout other) {
        return table.equals(other.table)
                && Arrays.equals(buttons, other.buttons)
                && Arrays.equals(values, other.values);
    }
}
