package dev.phalanx.input.internal.binding;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Map;

/** What each action of a table reads in one frame or step. */
public final class ActionValues {
    // A button's byte, here and in files: the number of presses, and two flags.
    public static final int PRESSES = 15;
    public static final int DOWN = 16;
    public static final int RELEASED = 32;

    public static final ActionValues EMPTY = new ActionValues(new ActionTable(Map.of()));

    public final ActionTable table;
    public final byte[] buttons;

    /** The x and y of each action. */
    public final float[] axes;

    public ActionValues(ActionTable table) {
        this(table, new byte[table.size()], new float[2 * table.size()]);
    }

    private ActionValues(ActionTable table, byte[] buttons, float[] values) {
        this.table = table;
        this.buttons = buttons;
        this.axes = values;
    }

    public static boolean isHeld(int button) {
        return (button & (DOWN | PRESSES)) != 0;
    }

    public static int withPress(int button) {
        return (button & PRESSES) == PRESSES ? button : button + 1;
    }

    /** Reads exactly the table's bytes, from a big-endian buffer. */
    public static ActionValues read(ActionTable table, ByteBuffer in) {
        ActionValues values = new ActionValues(table);
        for (int i = 0; i < table.size(); i++) {
            if (table.kind(i) == ActionType.BUTTON) {
                values.buttons[i] = in.get();
                if ((values.buttons[i] & ~(PRESSES | DOWN | RELEASED)) != 0) {
                    throw new IllegalArgumentException("the byte of the button \"" + table.names.get(i) + "\" is "
                            + Byte.toUnsignedInt(values.buttons[i]) + ", but must be below 64");
                }
            } else {
                values.set(i, in.getFloat(), table.kind(i) == ActionType.VECTOR ? in.getFloat() : 0);
            }
        }
        return values;
    }

    public byte[] toBytes() {
        ByteBuffer out = ByteBuffer.allocate(table.bytes);
        for (int i = 0; i < table.size(); i++) {
            switch (table.kind(i)) {
                case BUTTON -> out.put(buttons[i]);
                case AXIS -> out.putFloat(axes[2 * i]);
                case VECTOR -> out.putFloat(axes[2 * i]).putFloat(axes[2 * i + 1]);
            }
        }
        return out.array();
    }

    public void set(int index, float x, float y) {
        if (!Float.isFinite(x) || !Float.isFinite(y)) {
            throw new IllegalArgumentException("the value of \"" + table.names.get(index) + "\" is "
                    + (Float.isFinite(x) ? y : x) + ", but must be finite");
        }
        // The sum turns -0 into 0, so that values that compare equal have equal bytes.
        axes[2 * index] = x + 0f;
        axes[2 * index + 1] = y + 0f;
    }

    /** The button's byte; 0 if there is no such button. */
    public int button(String action) {
        int index = table.find(action, ActionType.BUTTON);
        return index < 0 ? 0 : buttons[index];
    }

    public ActionValues copy() {
        return new ActionValues(table, buttons.clone(), axes.clone());
    }

    /** The same readings for other actions, by name. */
    public ActionValues translatedTo(ActionTable other) {
        ActionValues translated = new ActionValues(other);
        for (int i = 0; i < other.size(); i++) {
            int index = table.find(other.names.get(i), other.kind(i));
            if (index >= 0) {
                translated.buttons[i] = buttons[index];
                translated.set(i, axes[2 * index], axes[2 * index + 1]);
            }
        }
        return translated;
    }

    /** What the next step reads if nothing happens; this very object if that is the same. */
    public ActionValues withoutEdges() {
        ActionValues still = this;
        for (int i = 0; i < buttons.length; i++) {
            if ((buttons[i] & ~DOWN) != 0) {
                still = still == this ? copy() : still;
                still.buttons[i] = (byte) (buttons[i] & DOWN);
            }
        }
        return still;
    }

    public boolean hasButtonDown() {
        for (byte button : buttons) {
            if ((button & DOWN) != 0) {
                return true;
            }
        }
        return false;
    }

    public boolean isIdle() {
        for (int i = 0; i < buttons.length; i++) {
            if (buttons[i] != 0 || axes[2 * i] != 0 || axes[2 * i + 1] != 0) {
                return false;
            }
        }
        return true;
    }

    public boolean readsAs(ActionValues other) {
        return table.equals(other.table) && Arrays.equals(buttons, other.buttons) && Arrays.equals(axes, other.axes);
    }
}
