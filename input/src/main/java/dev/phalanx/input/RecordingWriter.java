package dev.phalanx.input;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.CRC32C;

/** Writes a recording's bytes. docs/input.md describes them. */
final class RecordingWriter {
    static final byte[] MAGIC = "PHXINPUT".getBytes(StandardCharsets.US_ASCII);
    static final int VERSION = 1;
    static final int MOST_BYTES = 256 << 20;

    /** The magic, the version and the length. */
    static final int HEADER = 16;

    // The parts that a step has. Without its flag, a part is as in the step before, but for the events.
    static final int VIEWS = 1;
    static final int DRIVEN = 2;
    static final int CONTROLS = 4;
    static final int POINTER = 8;
    static final int PLUGGED = 16;
    static final int EVENTS = 32;

    /** By their codes. */
    static final List<Class<?>> EVENT_TYPES = List.of(
            PointerDown.class,
            PointerUp.class,
            PointerTap.class,
            PointerMove.class,
            PointerOver.class,
            PointerOut.class,
            Wheel.class,
            TextTyped.class,
            KeyTyped.class,
            GamepadPlugged.class,
            GamepadUnplugged.class);

    private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    private final DataOutputStream out = new DataOutputStream(bytes);
    private final Map<ActionTable, Integer> tables = new HashMap<>();

    private RecordingWriter() {}

    static byte[] write(float fixedStep, List<RecordedStep> steps) throws IOException {
        RecordingWriter writer = new RecordingWriter();
        writer.out.writeFloat(fixedStep);
        writer.out.writeInt(steps.size());
        RecordedStep before = RecordedStep.IDLE;
        for (RecordedStep step : steps) {
            writer.writeStep(step, before);
            before = step;
            if (writer.bytes.size() > MOST_BYTES) {
                throw new IOException("it is larger than the limit of " + (MOST_BYTES >> 20) + " MiB");
            }
        }
        ByteBuffer file = ByteBuffer.allocate(HEADER + writer.bytes.size() + Integer.BYTES);
        file.put(MAGIC).putInt(VERSION).putInt(writer.bytes.size()).put(writer.bytes.toByteArray());
        CRC32C crc = new CRC32C();
        crc.update(file.array(), 0, file.position());
        return file.putInt((int) crc.getValue()).array();
    }

    private void writeStep(RecordedStep step, RecordedStep before) throws IOException {
        int parts = (step.views().equals(RecordedStep.SAME_VIEW) ? 0 : VIEWS)
                | (step.driven().isEmpty() ? 0 : DRIVEN)
                | (step.controls().readsAs(before.controls()) ? 0 : CONTROLS)
                | (step.pointer().equals(before.pointer()) && step.target() == before.target() ? 0 : POINTER)
                | (step.plugged() == before.plugged() ? 0 : PLUGGED)
                | (step.events().isEmpty() ? 0 : EVENTS);
        out.writeByte(parts);
        if ((parts & VIEWS) != 0) {
            out.writeInt(step.views().size());
            for (Roster.Change view : step.views()) {
                writeChange(view);
            }
        }
        if ((parts & DRIVEN) != 0) {
            writeChange(step.driven());
        }
        if ((parts & CONTROLS) != 0) {
            writeReadout(step.controls());
        }
        if ((parts & POINTER) != 0) {
            writePointer(step.target(), step.pointer());
        }
        if ((parts & PLUGGED) != 0) {
            out.writeShort(step.plugged() >>> InputSource.FIRST_GAMEPAD);
        }
        if ((parts & EVENTS) != 0) {
            out.writeInt(step.events().size());
            for (Object event : step.events()) {
                writeEvent(event);
            }
        }
    }

    private void writeChange(Roster.Change change) throws IOException {
        out.writeInt(change.moves().size());
        for (Roster.Move move : change.moves()) {
            out.writeLong(move.entity());
            out.writeInt(move.group());
        }
        out.writeInt(change.assignments().size());
        for (Roster.Assignment assignment : change.assignments()) {
            Readout readout = assignment.readout();
            out.writeInt(assignment.group());
            out.writeBoolean(readout != null);
            if (readout != null) {
                writeReadout(readout);
            }
        }
    }

    private void writeReadout(Readout readout) throws IOException {
        Integer known = tables.putIfAbsent(readout.table, tables.size());
        out.writeInt(known == null ? tables.size() - 1 : known);
        if (known == null) {
            out.writeInt(readout.table.size());
            for (int i = 0; i < readout.table.size(); i++) {
                out.writeUTF(readout.table.names.get(i));
                out.writeByte(readout.table.kind(i).bytes);
            }
        }
        out.write(readout.toBytes());
    }

    private void writePointer(long target, PointerEvent.Position position) throws IOException {
        out.writeLong(target);
        out.writeFloat(position.windowX());
        out.writeFloat(position.windowY());
        out.writeFloat(position.virtualX());
        out.writeFloat(position.virtualY());
        out.writeFloat(position.worldX());
        out.writeFloat(position.worldY());
    }

    private void writeEvent(Object event) throws IOException {
        out.writeByte(EVENT_TYPES.indexOf(event.getClass()));
        if (event instanceof PointerEvent pointer) {
            writePointer(pointer.target(), pointer.position());
        }
        if (event instanceof PointerDown down) {
            out.writeUTF(down.button().text());
        } else if (event instanceof PointerUp up) {
            out.writeUTF(up.button().text());
            out.writeBoolean(up.cancelled());
        } else if (event instanceof PointerTap tap) {
            out.writeUTF(tap.button().text());
        } else if (event instanceof PointerMove move) {
            out.writeFloat(move.deltaX());
            out.writeFloat(move.deltaY());
            out.writeBoolean(move.dragging());
        } else if (event instanceof Wheel wheel) {
            out.writeFloat(wheel.notches());
            out.writeFloat(wheel.sideways());
        } else if (event instanceof TextTyped text) {
            out.writeInt(text.codePoint());
        } else if (event instanceof KeyTyped key) {
            out.writeUTF(key.key().text());
            out.writeBoolean(key.repeat());
        } else if (event instanceof GamepadPlugged plugged) {
            out.writeByte(plugged.source().slot());
        } else if (event instanceof GamepadUnplugged unplugged) {
            out.writeByte(unplugged.source().slot());
        }
    }
}
