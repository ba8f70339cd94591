package dev.phalanx.input.internal.replay;

import dev.phalanx.input.Binding;
import dev.phalanx.input.Control;
import dev.phalanx.input.GamepadPlugged;
import dev.phalanx.input.GamepadUnplugged;
import dev.phalanx.input.InputSource;
import dev.phalanx.input.Key;
import dev.phalanx.input.KeyTyped;
import dev.phalanx.input.MouseButton;
import dev.phalanx.input.PointerDown;
import dev.phalanx.input.PointerEvent;
import dev.phalanx.input.PointerMove;
import dev.phalanx.input.PointerOut;
import dev.phalanx.input.PointerOver;
import dev.phalanx.input.PointerTap;
import dev.phalanx.input.PointerUp;
import dev.phalanx.input.TextTyped;
import dev.phalanx.input.Wheel;
import dev.phalanx.input.internal.binding.Action;
import dev.phalanx.input.internal.binding.ActionTable;
import dev.phalanx.input.internal.binding.ActionType;
import dev.phalanx.input.internal.binding.ActionValues;
import dev.phalanx.input.internal.binding.BindingText;
import dev.phalanx.input.internal.binding.SourceNumbers;
import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UTFDataFormatException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.zip.CRC32C;
import org.apache.commons.io.function.IOSupplier;
import org.jspecify.annotations.Nullable;

/** Reads what {@link RecordingWriter} wrote. No count in a file makes it allocate more than the file can hold. */
public final class RecordingReader {
    private static final String DAMAGED = " has been altered or damaged: ";

    public final float fixedStep;
    public final List<RecordedStep> steps = new ArrayList<>();

    private final BiFunction<String, @Nullable Throwable, RuntimeException> failure;
    private final DataInputStream in;
    private final List<ActionTable> tables = new ArrayList<>();

    /** Reads the entire file. {@code failure} makes the exception from the end of its message, and its cause. */
    public RecordingReader(InputStream file, BiFunction<String, @Nullable Throwable, RuntimeException> failure)
            throws IOException {
        this.failure = failure;
        in = new DataInputStream(new ByteArrayInputStream(readBody(file)));
        try {
            fixedStep = in.readFloat();
            require(fixedStep > 0 && Float.isFinite(fixedStep), DAMAGED + "the length of its steps makes no sense");
            for (int left = readCount(1); left > 0; left--) {
                steps.add(readStep(steps.isEmpty() ? RecordedStep.IDLE : steps.get(steps.size() - 1)));
            }
            require(in.available() == 0, DAMAGED + "there are bytes after its last step");
        } catch (EOFException | UTFDataFormatException | IllegalArgumentException e) {
            throw failure.apply(DAMAGED + (e instanceof EOFException ? "its steps end too soon" : e.getMessage()), e);
        }
    }

    private byte[] readBody(InputStream file) throws IOException {
        byte[] header = file.readNBytes(RecordingWriter.HEADER);
        int magic = Math.min(header.length, RecordingWriter.MAGIC.length);
        boolean ours = Arrays.equals(header, 0, magic, RecordingWriter.MAGIC, 0, magic);
        require(ours, " is no recording of input: it does not begin with PHXINPUT");
        require(header.length == RecordingWriter.HEADER, " is cut short: it has only " + header.length + " bytes");
        int version = ByteBuffer.wrap(header).getInt(magic);
        int length = ByteBuffer.wrap(header).getInt(magic + Integer.BYTES);
        require(
                version <= RecordingWriter.VERSION,
                " is of format " + version + ", which is newer than this program's " + RecordingWriter.VERSION);
        require(
                version >= 1 && length >= 0 && length <= RecordingWriter.MOST_BYTES,
                DAMAGED + "its header makes no sense");
        byte[] body = file.readNBytes(length);
        byte[] end = file.readNBytes(Integer.BYTES + 1);
        require(end.length >= Integer.BYTES, " is cut short: its header promises more bytes than there are");
        CRC32C crc = new CRC32C();
        crc.update(header);
        crc.update(body);
        require(ByteBuffer.wrap(end).getInt() == (int) crc.getValue(), DAMAGED + "its checksum does not match");
        require(end.length == Integer.BYTES, DAMAGED + "there are bytes after its end");
        return body;
    }

    private RecordedStep readStep(RecordedStep before) throws IOException {
        int parts = in.readUnsignedByte();
        require(parts < 2 * RecordingWriter.EVENTS, DAMAGED + "a step has unknown parts");
        List<RecordedGroups.Change> deviceChanges = (parts & RecordingWriter.DEVICES) == 0
                ? RecordedStep.NO_CHANGES
                : readList(2 * Integer.BYTES, this::readChange);
        require(!deviceChanges.isEmpty(), DAMAGED + "a step has no view");
        RecordedGroups.Change driven =
                (parts & RecordingWriter.DRIVEN) == 0 ? RecordedGroups.Change.NONE : readChange();
        ActionValues controls = (parts & RecordingWriter.CONTROLS) == 0 ? before.controls() : readValues();
        long target = (parts & RecordingWriter.POINTER) == 0 ? before.target() : in.readLong();
        PointerEvent.Position pointer = (parts & RecordingWriter.POINTER) == 0 ? before.pointer() : readPosition();
        int plugged = (parts & RecordingWriter.PLUGGED) == 0
                ? before.plugged()
                : in.readUnsignedShort() << SourceNumbers.FIRST_GAMEPAD;
        List<Object> events = (parts & RecordingWriter.EVENTS) == 0 ? List.of() : readList(2, this::readEvent);
        return new RecordedStep(deviceChanges, driven, controls, pointer, target, plugged, events).sharingWith(before);
    }

    private RecordedGroups.Change readChange() throws IOException {
        return RecordedGroups.Change.of(
                readList(
                        Long.BYTES + Integer.BYTES,
                        () -> new RecordedGroups.Move(in.readLong(), readGroup(RecordedGroups.NO_GROUP))),
                readList(
                        Integer.BYTES + 1,
                        () -> new RecordedGroups.Assignment(readGroup(1), in.readBoolean() ? readValues() : null)));
    }

    private int readGroup(int least) throws IOException {
        int group = in.readInt();
        require(group >= least, DAMAGED + "a group's number makes no sense");
        return group;
    }

    private ActionValues readValues() throws IOException {
        int number = in.readInt();
        require(number >= 0 && number <= tables.size(), DAMAGED + "it refers to a table that it has not defined");
        if (number == tables.size()) {
            tables.add(readTable());
        }
        ActionTable table = tables.get(number);
        byte[] bytes = new byte[table.bytes];
        in.readFully(bytes);
        return ActionValues.read(table, ByteBuffer.wrap(bytes));
    }

    private ActionTable readTable() throws IOException {
        int count = readCount(3);
        require(count <= ActionTable.MOST_ACTIONS, DAMAGED + "a table has too many actions");
        Map<String, ActionType> actions = new HashMap<>();
        String before = "";
        for (int i = 0; i < count; i++) {
            String name = Action.requireName(in.readUTF());
            require(name.compareTo(before) > 0, DAMAGED + "a table's names are out of order");
            int size = in.readUnsignedByte();
            actions.put(
                    name,
                    Arrays.stream(ActionType.values())
                            .filter(kind -> kind.bytes == size)
                            .findFirst()
                            .orElseThrow(() -> new IllegalArgumentException("an action is of an unknown kind")));
            before = name;
        }
        return new ActionTable(actions);
    }

    private Object readEvent() throws IOException {
        int code = in.readUnsignedByte();
        return switch (code) {
            case 0 -> new PointerDown(in.readLong(), readPosition(), readControl(MouseButton.class));
            case 1 -> new PointerUp(in.readLong(), readPosition(), readControl(MouseButton.class), in.readBoolean());
            case 2 -> new PointerTap(in.readLong(), readPosition(), readControl(MouseButton.class));
            case 3 -> new PointerMove(in.readLong(), readPosition(), in.readFloat(), in.readFloat(), in.readBoolean());
            case 4 -> new PointerOver(in.readLong(), readPosition());
            case 5 -> new PointerOut(in.readLong(), readPosition());
            case 6 -> {
                long target = in.readLong();
                PointerEvent.Position position = readPosition();
                float notches = in.readFloat();
                yield new Wheel(target, position, in.readFloat(), notches);
            }
            case 7 -> new TextTyped(in.readInt());
            case 8 -> new KeyTyped(readControl(Key.class), in.readBoolean());
            case 9 -> new GamepadPlugged(new InputSource(InputSource.Kind.GAMEPAD, in.readUnsignedByte()));
            case 10 -> new GamepadUnplugged(new InputSource(InputSource.Kind.GAMEPAD, in.readUnsignedByte()));
            default -> throw new IllegalArgumentException("an event has the unknown code " + code);
        };
    }

    private PointerEvent.Position readPosition() throws IOException {
        return new PointerEvent.Position(
                in.readFloat(), in.readFloat(), in.readFloat(), in.readFloat(), in.readFloat(), in.readFloat());
    }

    private <T extends Control> T readControl(Class<T> type) throws IOException {
        Binding named = BindingText.named(in.readUTF());
        require(type.isInstance(named), DAMAGED + "an event has a control of another device");
        return type.cast(named);
    }

    private <T> List<T> readList(int bytesEach, IOSupplier<T> element) throws IOException {
        List<T> list = new ArrayList<>();
        for (int left = readCount(bytesEach); left > 0; left--) {
            list.add(element.get());
        }
        return List.copyOf(list);
    }

    /** A count of things that each take at least so many bytes. */
    private int readCount(int bytesEach) throws IOException {
        int count = in.readInt();
        require(count >= 0 && count <= in.available() / bytesEach, DAMAGED + "a count is larger than the file");
        return count;
    }

    private void require(boolean sound, String problem) {
        if (!sound) {
            throw failure.apply(problem, null);
        }
    }
}
