package dev.phalanx.input.internal.replay;

import dev.phalanx.input.GamepadPlugged;
import dev.phalanx.input.GamepadUnplugged;
import dev.phalanx.input.KeyTyped;
import dev.phalanx.input.PointerDown;
import dev.phalanx.input.PointerEvent;
import dev.phalanx.input.PointerMove;
import dev.phalanx.input.PointerOver;
import dev.phalanx.input.PointerTap;
import dev.phalanx.input.PointerUp;
import dev.phalanx.input.TextTyped;
import dev.phalanx.input.Wheel;
import dev.phalanx.input.internal.binding.ActionTable;
import dev.phalanx.input.internal.binding.ActionValues;
import dev.phalanx.input.internal.binding.SourceNumbers;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.CRC32C;

/** Writes a recording's bytes. docs/formats.md describes them. */
public final class RecordingWriter {
    static final byte[] MAGIC = "PHXINPUT".getBytes(StandardCharsets.US_ASCII);
    static final int VERSION = 1;
    static final int MOST_BYTES = 256 << 20;

    /** The magic, the version and the length. */
    static final int HEADER = 16;

    // The parts that a step has. Without its flag, a part is as in the step before, but for the events.
    static final int DEVICES = 1;
    static final int DRIVEN = 2;
    static final int CONTROLS = 4;
    static final int POINTER = 8;
    static final int PLUGGED = 16;
    static final int EVENTS = 32;

    private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    private final DataOutputStream out = new DataOutputStream(bytes);
    private final Map<ActionTable, Integer> tables = new HashMap<>();

    private RecordingWriter() {}

    public static byte[] write(float fixedStep, List<RecordedStep> steps) throws IOException {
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
        int parts = (step.deviceChanges().equals(RecordedStep.NO_CHANGES) ? 0 : DEVICES)
                | (step.driven().isEmpty() ? 0 : DRIVEN)
                | (step.controls().readsAs(before.controls()) ? 0 : CONTROLS)
                | (step.pointer().equals(before.pointer()) && step.target() == before.target() ? 0 : POINTER)
                | (step.plugged() == before.plugged() ? 0 : PLUGGED)
                | (step.events().isEmpty() ? 0 : EVENTS);
        out.writeByte(parts);
        if ((parts & DEVICES) != 0) {
            out.writeInt(step.deviceChanges().size());
            for (RecordedGroups.Change change : step.deviceChanges()) {
                writeChange(change);
            }
        }
        if ((parts & DRIVEN) != 0) {
            writeChange(step.driven());
        }
        if ((parts & CONTROLS) != 0) {
            writeValues(step.controls());
        }
        if ((parts & POINTER) != 0) {
            writePointer(step.target(), step.pointer());
        }
        if ((parts & PLUGGED) != 0) {
            out.writeShort(step.plugged() >>> SourceNumbers.FIRST_GAMEPAD);
        }
        if ((parts & EVENTS) != 0) {
            out.writeInt(step.events().size());
            for (Object event : step.events()) {
                writeEvent(event);
            }
        }
    }

    private void writeChange(RecordedGroups.Change change) throws IOException {
        out.writeInt(change.moves().size());
        for (RecordedGroups.Move move : change.moves()) {
            out.writeLong(move.entity());
            out.writeInt(move.group());
        }
        out.writeInt(change.assignments().size());
        for (RecordedGroups.Assignment assignment : change.assignments()) {
            ActionValues values = assignment.values();
            out.writeInt(assignment.group());
            out.writeBoolean(values != null);
            if (values != null) {
                writeValues(values);
            }
        }
    }

    private void writeValues(ActionValues values) throws IOException {
        Integer known = tables.putIfAbsent(values.table, tables.size());
        out.writeInt(known == null ? tables.size() - 1 : known);
        if (known == null) {
            out.writeInt(values.table.size());
            for (int i = 0; i < values.table.size(); i++) {
                out.writeUTF(values.table.names.get(i));
                out.writeByte(values.table.kind(i).bytes);
            }
        }
        out.write(values.toBytes());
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
        if (event instanceof PointerDown down) {
            beginPointerEvent(0, down).writeUTF(down.button().text());
        } else if (event instanceof PointerUp up) {
            beginPointerEvent(1, up).writeUTF(up.button().text());
            out.writeBoolean(up.cancelled());
        } else if (event instanceof PointerTap tap) {
            beginPointerEvent(2, tap).writeUTF(tap.button().text());
        } else if (event instanceof PointerMove move) {
            beginPointerEvent(3, move).writeFloat(move.deltaX());
            out.writeFloat(move.deltaY());
            out.writeBoolean(move.dragging());
        } else if (event instanceof Wheel wheel) {
            beginPointerEvent(6, wheel).writeFloat(wheel.notches());
            out.writeFloat(wheel.sideways());
        } else if (event instanceof PointerEvent overOrOut) {
            beginPointerEvent(event instanceof PointerOver ? 4 : 5, overOrOut);
        } else if (event instanceof TextTyped text) {
            out.writeByte(7);
            out.writeInt(text.codePoint());
        } else if (event instanceof KeyTyped key) {
            out.writeByte(8);
            out.writeUTF(key.key().text());
            out.writeBoolean(key.repeat());
        } else if (event instanceof GamepadPlugged plugged) {
            out.writeByte(9);
            out.writeByte(plugged.source().slot());
        } else if (event instanceof GamepadUnplugged unplugged) {
            out.writeByte(10);
            out.writeByte(unplugged.source().slot());
        }
    }

    private DataOutputStream beginPointerEvent(int code, PointerEvent event) throws IOException {
        out.writeByte(code);
        writePointer(event.target(), event.position());
        return out;
    }
}
