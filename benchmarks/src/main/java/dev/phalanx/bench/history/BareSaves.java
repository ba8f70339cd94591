package dev.phalanx.bench.history;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.zip.CRC32C;

/** Bulk copies and a CRC, through the same streams and with one buffer that is never made again. It builds no index. */
final class BareSaves extends BareKeeping {
    private static final int BYTES_PER_ENTITY = Long.BYTES + 4 * Float.BYTES;

    private final Memory memory = new Memory();
    private final ByteBuffer buffer = ByteBuffer.allocate(2 * Integer.BYTES + ids.length * BYTES_PER_ENTITY)
            .order(ByteOrder.LITTLE_ENDIAN);
    private final CRC32C crc = new CRC32C();

    BareSaves(int entities) {
        super(entities);
    }

    @Override
    public void keep() {
        int size = world.size;
        buffer.clear().putInt(size).asLongBuffer().put(ids, 0, size);
        skip(size * Long.BYTES);
        for (float[] column : columns) {
            buffer.asFloatBuffer().put(column, 0, size);
            skip(size * Float.BYTES);
        }
        buffer.putInt(crcOf(buffer.position()));
        memory.reset();
        memory.write(buffer.array(), 0, buffer.position());
    }

    @Override
    public void bringBack() {
        int length = memory.readInto(buffer.array()) - Integer.BYTES;
        if (buffer.clear().getInt(length) != crcOf(length)) {
            throw new IllegalStateException("the checksum is wrong");
        }
        int size = buffer.getInt();
        buffer.asLongBuffer().get(ids, 0, size);
        skip(size * Long.BYTES);
        for (float[] column : columns) {
            buffer.asFloatBuffer().get(column, 0, size);
            skip(size * Float.BYTES);
        }
        world.size = size;
    }

    private void skip(int bytes) {
        buffer.position(buffer.position() + bytes);
    }

    private int crcOf(int length) {
        crc.reset();
        crc.update(buffer.array(), 0, length);
        return (int) crc.getValue();
    }
}
