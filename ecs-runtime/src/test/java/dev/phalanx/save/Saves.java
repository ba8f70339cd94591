package dev.phalanx.save;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.phalanx.ecs.TableView;
import dev.phalanx.ecs.World;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.zip.CRC32C;

/** Short ways to save to memory and load from it. */
final class Saves {
    private Saves() {}

    /** Takes names and classes in turn, or saved types. */
    static SaveFormat format(Object... types) {
        return builder(types).build();
    }

    static SaveFormat.Builder builder(Object... types) {
        SaveFormat.Builder builder = SaveFormat.builder();
        for (int i = 0; i < types.length; i++) {
            builder = types[i] instanceof SavedType<?> type
                    ? builder.type(type)
                    : builder.type((String) types[i], (Class<?>) types[++i]);
        }
        return builder;
    }

    static byte[] bytes(Consumer<OutputStream> save) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        save.accept(out);
        return out.toByteArray();
    }

    static byte[] bytes(SaveFormat format, World world) {
        return bytes(out -> format.save(world, out));
    }

    static InputStream in(byte[] bytes) {
        return new ByteArrayInputStream(bytes);
    }

    static World loaded(SaveFormat format, byte[] bytes) {
        World world = new World();
        format.load(world, in(bytes));
        return world;
    }

    static SaveException refusal(Runnable call) {
        Throwable thrown = catchThrowable(call::run);
        assertThat(thrown).isInstanceOf(SaveException.class);
        return (SaveException) thrown;
    }

    /** Makes both checksums and the length fit a file that has been edited, as the manual describes them. */
    static byte[] resealed(byte[] file) {
        ByteBuffer bytes = ByteBuffer.wrap(file).order(ByteOrder.LITTLE_ENDIAN).putLong(12, file.length - 28);
        for (int end : new int[] {20, file.length - 4}) {
            CRC32C crc = new CRC32C();
            crc.update(file, 0, end);
            bytes.putInt(end, (int) crc.getValue());
        }
        return file;
    }

    /** All that can be seen of the entities, in visiting order, and the checksum. */
    static List<String> picture(World world) {
        List<String> lines = new ArrayList<>(List.of("checksum " + world.checksum()));
        for (TableView table : world.extensions().data().tables()) {
            for (long entity : Arrays.copyOf(table.entities(), table.size())) {
                lines.add(world.describe(entity).replaceAll("@\\p{XDigit}+", "")
                        + Arrays.toString(world.children(entity)));
            }
        }
        return lines;
    }
}
