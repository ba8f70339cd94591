package dev.phalanx.render.asset;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.TreeMap;

/**
 * A TrueType font of 1,024 units to the em, with lines of one em and the baseline at three quarters. A is a square of
 * half an em and advances three quarters; B is an eighth wide and three quarters high, and advances a quarter. After A
 * it moves an eighth to the left. The space is a quarter.
 */
final class TrueTypeFixture {
    private TrueTypeFixture() {}

    static byte[] bytes() {
        Map<String, int[]> tables = new TreeMap<>();
        tables.put("head", new int[] {
            1, 0, 0, 0, 0, 0, 0x5F0F, 0x3CF5, 0, 1024, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 512, 768, 0, 8, 2, 0, 0
        });
        tables.put("hhea", new int[] {1, 0, 768, -256, 0, 768, 0, 0, 512, 1, 0, 0, 0, 0, 0, 0, 0, 4});
        tables.put("maxp", new int[] {0, 0x5000, 4});
        tables.put("hmtx", new int[] {512, 0, 256, 0, 768, 0, 256, 0});
        // Format 12, for Windows and all of Unicode: the space is glyph 1, and A and B are 2 and 3.
        tables.put(
                "cmap",
                new int[] {0, 1, 3, 10, 0, 12, 12, 0, 0, 40, 0, 0, 0, 2, 0, 32, 0, 32, 0, 1, 0, 65, 0, 66, 0, 2});
        tables.put("kern", new int[] {0, 1, 0, 20, 1, 1, 6, 0, 0, 2, 3, -128});
        tables.put("loca", new int[] {0, 0, 0, 17, 34});
        tables.put("glyf", new int[] {
            1, 0, 0, 512, 512, 3, 0, 0x0101, 0x0101, 0, 0, 512, 0, 0, 512, 0, -512,
            1, 0, 0, 128, 768, 3, 0, 0x0101, 0x0101, 0, 0, 128, 0, 0, 768, 0, -768
        });
        int offset = 12 + 16 * tables.size();
        ByteBuffer out = ByteBuffer.allocate(offset
                + tables.values().stream().mapToInt(words -> 2 * words.length).sum());
        out.putInt(0x10000).putShort((short) tables.size()).put(new byte[6]);
        for (Map.Entry<String, int[]> table : tables.entrySet()) {
            out.put(table.getKey().getBytes(StandardCharsets.US_ASCII));
            out.putInt(0).putInt(offset).putInt(2 * table.getValue().length);
            for (int word : table.getValue()) {
                out.putShort(offset, (short) word);
                offset += 2;
            }
        }
        return out.array();
    }
}
