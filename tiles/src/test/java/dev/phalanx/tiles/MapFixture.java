package dev.phalanx.tiles;

import com.sun.management.ThreadMXBean;
import dev.phalanx.ecs.World;
import dev.phalanx.render.asset.AssetException;
import dev.phalanx.render.asset.Assets;
import dev.phalanx.spatial.Transform;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.lang.management.ManagementFactory;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.stream.IntStream;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.lwjgl.util.zstd.Zstd;

/** A folder of files, and a world that reads maps from it and draws nothing. */
abstract class MapFixture {
    static final String TILESET = """
            <tileset firstgid="1" name="main" tilewidth="8" tileheight="8">
             <image source="tiles.png" width="32" height="16"/>
            </tileset>""";

    @TempDir
    Path folder;

    final List<AssetException> errors = new ArrayList<>();
    Assets assets;
    World world;
    TileMaps maps;
    private long stamp = 1_000_000_000_000L;

    @BeforeEach
    void openWorld() {
        assets = new Assets(folder);
        assets.onError(errors::add);
        world = new World();
        maps = TileMaps.install(world, assets);
    }

    @AfterEach
    void closeWorld() {
        world.close();
        assets.close();
    }

    /** A map of 8 x 8 pixel cells. */
    static String tmx(int columns, int rows, String contents) {
        return """
                <?xml version="1.0" encoding="UTF-8"?>
                <map orientation="orthogonal" width="%d" height="%d" tilewidth="8" tileheight="8">
                %s
                </map>
                """.formatted(columns, rows, contents);
    }

    static String layer(int id, String name, String csv) {
        return "<layer id=\"" + id + "\" name=\"" + name + "\"><data encoding=\"csv\">" + csv + "</data></layer>";
    }

    /** Each pixel has a colour of its own. */
    static int colorAt(int x, int y) {
        return (40 + 3 * x) << 24 | (60 + 5 * y) << 16 | ((x * 37 + y * 91) & 0xFF) << 8 | 0xFF;
    }

    static String base64(byte[] bytes, String compression) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        if (compression.equals("zstd")) {
            ByteBuffer out = ByteBuffer.allocateDirect((int) Zstd.ZSTD_compressBound(bytes.length));
            int size = (int) Zstd.ZSTD_compress(
                    out, ByteBuffer.allocateDirect(bytes.length).put(0, bytes), 3);
            byte[] result = new byte[size];
            out.get(result);
            packed.write(result);
        } else {
            try (OutputStream out = compression.isEmpty()
                    ? packed
                    : compression.equals("gzip") ? new GZIPOutputStream(packed) : new DeflaterOutputStream(packed)) {
                out.write(bytes);
            }
        }
        return Base64.getEncoder().encodeToString(packed.toByteArray());
    }

    static byte[] bytesOf(int... cells) {
        ByteBuffer bytes = ByteBuffer.allocate(4 * cells.length).order(ByteOrder.LITTLE_ENDIAN);
        bytes.asIntBuffer().put(cells);
        return bytes.array();
    }

    /** The bytes of the task's best run out of three, since the JIT and class loading add to some. */
    static long garbageOf(Runnable task) {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long least = Long.MAX_VALUE;
        for (int round = 0; round < 3; round++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            task.run();
            least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
        }
        return least;
    }

    void write(String name, String text) {
        write(name, text.getBytes(StandardCharsets.UTF_8));
    }

    /** Each write has a later time, however coarse the file system's clock is. */
    void write(String name, byte[] bytes) {
        try {
            Path path = folder.resolve(name);
            Files.createDirectories(path.getParent());
            Files.write(path, bytes);
            stamp += 10_000;
            Files.setLastModifiedTime(path, FileTime.fromMillis(stamp));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    long spawn(String name, String text) {
        write(name, text);
        assets.unload(name);
        return world.spawn(Transform.at(0, 0), TileMap.of(name));
    }

    MapData load(String name, String text) {
        write(name, text);
        assets.unload(name);
        return assets.load(name, MapData.class);
    }

    int[] cellsOf(long map, String layer) {
        LayerCells cells = maps.cells(map, layer);
        return IntStream.rangeClosed(cells.minRow(), cells.maxRow())
                .flatMap(row -> IntStream.rangeClosed(cells.minColumn(), cells.maxColumn())
                        .map(column -> cells.get(column, row)))
                .toArray();
    }
}
