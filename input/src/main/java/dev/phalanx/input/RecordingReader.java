package dev.phalanx.input;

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
import java.util.zip.CRC32C;

/** Reads what {@link RecordingWriter} wrote. No count in a file makes it allocate more than the file can hold. */
final class RecordingReader {
    private final DataInputStream in;
    private final List<ActionTable> tables = new ArrayList<>();

    private RecordingReader(byte[] body) {
        in = new DataInputStream(new ByteArrayInputStream(body));
    }

    /** {@code what} begins the message of a failure. */
    static Recording read(InputStream file, String what) throws IOException {
        byte[] body = readBody(file, what);
        try {
            return new RecordingReader(body).readSteps();
        } catch (EOFException | UTFDataFormatException | IllegalArgumentException e) {
            throw new RecordingException(
                    what + " has been altered or damaged: "
                            + (e instanceof EOFException ? "its steps end too soon" : e.getMessage()),
                    e);
        }
    }

    private static byte[] readBody(InputStream file, String what) throws IOException {
        byte[] header = file.readNBytes(RecordingWriter.HEADER);
        int magic = Math.min(header.length, RecordingWriter.MAGIC.length);
        if (!Arrays.equals(header, 0, magic, RecordingWriter.MAGIC, 0, magic)) {
            throw new RecordingException(what + " is no recording of input: it does not begin with PHXINPUT", null);
        }
        if (header.length < RecordingWriter.HEADER) {
            throw new RecordingException(what + " is cut short: it has only " + header.length + " bytes", null);
        }
        int version = ByteBuffer.wrap(header).getInt(magic);
        int length = ByteBuffer.wrap(header).getInt(magic + Integer.BYTES);
        if (version > RecordingWriter.VERSION) {
            throw new RecordingException(
                    what + " is of format " + version + ", which is newer than this program's "
                            + RecordingWriter.VERSION,
                    null);
        }
        if (version < 1 || length < 0 || length > RecordingWriter.MOST_BYTES) {
            throw new RecordingException(what + " has been altered or damaged: its header makes no sense", null);
        }
        byte[] body = file.readNBytes(length);
        byte[] end = file.readNBytes(Integer.BYTES + 1);
        if (end.length < Integer.BYTES) {
            throw new RecordingException(what + " is cut short: its header promises more bytes than there are", null);
        }
        CRC32C crc = new CRC32C();
        crc.update(header);
        crc.update(body);
        if (ByteBuffer.wrap(end).getInt() != (int) crc.getValue()) {
            throw new RecordingException(what + " has been altered or damaged: its checksum does not match", null);
        }
        if (end.length > Integer.BYTES) {
            throw new RecordingException(what + " has been altered or damaged: there are bytes after its end", null);
        }
        return body;
    }

    private Recording readSteps() throws IOException {
        float fixedStep = in.readFloat();
        check(fixedStep > 0 && Float.isFinite(fixedStep), "the length of its steps makes no sense");
        List<RecordedStep> steps = new ArrayList<>();
        RecordedStep step = RecordedStep.IDLE;
        for (int left = readCount(1); left > 0; left--) {
            step = readStep(step);
            steps.add(step);
        }
        check(in.available() == 0, "there are bytes after its last step");
        return new Recording(fixedStep, steps, null);
    }

    private RecordedStep readStep(RecordedStep before) throws IOException {
        int parts = in.readUnsignedByte();
        check(parts < 2 * RecordingWriter.EVENTS, "a step has unknown parts");
        List<Roster.Change> views = (parts & RecordingWriter.VIEWS) == 0 ? RecordedStep.SAME_VIEW : readViews();
        Roster.Change driven = (parts & RecordingWriter.DRIVEN) == 0 ? Roster.Change.NONE : readChange();
        Readout controls = (parts & RecordingWriter.CONTROLS) == 0 ? before.controls() : readReadout();
        long target = (parts & RecordingWriter.POINTER) == 0 ? before.target() : in.readLong();
        PointerEvent.Position pointer = (parts & RecordingWriter.POINTER) == 0 ? before.pointer() : readPosition();
        int plugged = (parts & RecordingWriter.PLUGGED) == 0
                ? before.plugged()
                : in.readUnsignedShort() << InputSource.FIRST_GAMEPAD;
        List<Object> events = new ArrayList<>();
        for (int left = (parts & RecordingWriter.EVENTS) == 0 ? 0 : readCount(2); left > 0; left--) {
            events.add(readEvent());
        }
        return new RecordedStep(views, driven, controls, pointer, target, plugged, List.copyOf(events))
                .sharingWith(before);
    }

    private List<Roster.Change> readViews() throws IOException {
        List<Roster.Change> views = new ArrayList<>();
        for (int left = readCount(2 * Integer.BYTES); left > 0; left--) {
            views.add(readChange());
        }
        check(!views.isEmpty(), "a step has no view");
        return List.copyOf(views);
    }

    private Roster.Change readChange() throws IOException {
        List<Roster.Move> moves = new ArrayList<>();
        for (int left = readCount(Long.BYTES + Integer.BYTES); left > 0; left--) {
            moves.add(new Roster.Move(in.readLong(), readGroup(Roster.NO_GROUP)));
        }
        List<Roster.Assignment> assignments = new ArrayList<>();
        for (int left = readCount(Integer.BYTES + 1); left > 0; left--) {
            assignments.add(new Roster.Assignment(readGroup(1), in.readBoolean() ? readReadout() : null));
        }
        return Roster.Change.of(moves, assignments);
    }

    private int readGroup(int least) throws IOException {
        int group = in.readInt();
        check(group >= least, "a group's number makes no sense");
        return group;
    }

    private Readout readReadout() throws IOException {
        int number = in.readInt();
        check(number >= 0 && number <= tables.size(), "it refers to a table that it has not defined");
        if (number == tables.size()) {
            tables.add(readTable());
        }
        ActionTable table = tables.get(number);
        byte[] bytes = new byte[table.bytes];
        in.readFully(bytes);
        return Readout.read(table, ByteBuffer.wrap(bytes));
    }

    private ActionTable readTable() throws IOException {
        int count = readCount(3);
        check(count <= Bindings.MOST_ACTIONS, "a table has too many actions");
        Map<String, ActionKind> actions = new HashMap<>();
        String before = "";
        for (int i = 0; i < count; i++) {
            String name = Bindings.requireName(in.readUTF());
            check(name.compareTo(before) > 0, "a table's names are out of order");
            int size = in.readUnsignedByte();
            actions.put(
                    name,
                    Arrays.stream(ActionKind.values())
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
        check(type.isInstance(named), "an event has a control of another device");
        return type.cast(named);
    }

    /** A count of things that each take at least so many bytes. */
    private int readCount(int bytesEach) throws IOException {
        int count = in.readInt();
        check(count >= 0 && count <= in.available() / bytesEach, "a count is larger than the file");
        return count;
    }

    private static void check(boolean sound, String otherwise) {
        if (!sound) {
            throw new IllegalArgumentException(otherwise);
        }
    }
}
