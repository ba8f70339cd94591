package dev.phalanx.render.asset.internal.font;

import dev.phalanx.render.asset.internal.file.BadFile;
import dev.phalanx.render.asset.internal.file.NamedValues;
import dev.phalanx.render.asset.internal.file.TextFiles;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.HashMap;
import java.util.Map;

/** BMFont's binary form, version 3: blocks of a type, a length and little-endian fields. */
public final class BmFontBinaryReader {
    private static final int VERSION = 3;

    private BmFontBinaryReader() {}

    public static boolean recognises(byte[] file) {
        // A libGDX atlas may start with these letters too, but not with a control character after them.
        return file.length > 3 && file[0] == 'B' && file[1] == 'M' && file[2] == 'F' && (file[3] & 0xFF) < '\t';
    }

    public static BmFontBuilder read(byte[] file) {
        if (file[3] != VERSION) {
            throw new BadFile("it is a binary BMFont of version " + file[3] + ", but only version 3 is read");
        }
        ByteBuffer in = ByteBuffer.wrap(file).order(ByteOrder.LITTLE_ENDIAN).position(4);
        BmFontBuilder font = new BmFontBuilder();
        while (in.hasRemaining()) {
            String where = "the block at byte " + in.position();
            try {
                int type = in.get();
                int length = in.getInt();
                if (length < 0 || length > in.remaining()) {
                    throw new BufferUnderflowException();
                }
                readBlock(font, type, where, in.slice(in.position(), length).order(ByteOrder.LITTLE_ENDIAN));
                in.position(in.position() + length);
            } catch (BufferUnderflowException e) {
                throw new BadFile(where + " is cut short");
            }
        }
        return font;
    }

    private static void readBlock(BmFontBuilder font, int type, String where, ByteBuffer block) {
        switch (type) {
            case 1 -> {
                int size = block.getShort();
                block.get(new byte[11]);
                font.add("info", new NamedValues(where, Map.of("size", size, "outline", block.get() & 0xFF)));
            }
            case 2 -> font.add("common", new NamedValues(where, common(block)));
            case 3 -> {
                for (int id = 0; block.hasRemaining(); id++) {
                    font.add("page", new NamedValues(where, Map.of("id", id, "file", name(block))));
                }
            }
            case 4 -> {
                while (block.hasRemaining()) {
                    font.add("char", new NamedValues(where, character(block)));
                }
            }
            case 5 -> {
                while (block.hasRemaining()) {
                    Map<String, Number> pair =
                            Map.of("first", block.getInt(), "second", block.getInt(), "amount", block.getShort());
                    font.add("kerning", new NamedValues(where, pair));
                }
            }
            default -> {}
        }
    }

    private static Map<String, Integer> common(ByteBuffer block) {
        Map<String, Integer> values = new HashMap<>();
        for (String key : new String[] {"lineHeight", "base", "scaleW", "scaleH", "pages"}) {
            values.put(key, unsigned(block));
        }
        // The documentation's bit 7, which BMFont counts from the high end and other tools from the low.
        values.put("packed", block.get() & 0x81);
        for (String key : new String[] {"alphaChnl", "redChnl", "greenChnl", "blueChnl"}) {
            if (block.hasRemaining()) {
                values.put(key, block.get() & 0xFF);
            }
        }
        return values;
    }

    private static Map<String, Integer> character(ByteBuffer block) {
        Map<String, Integer> values = new HashMap<>();
        values.put("id", block.getInt());
        for (String key : new String[] {"x", "y", "width", "height"}) {
            values.put(key, unsigned(block));
        }
        for (String key : new String[] {"xoffset", "yoffset", "xadvance"}) {
            values.put(key, (int) block.getShort());
        }
        values.put("page", block.get() & 0xFF);
        values.put("chnl", block.get() & 0xFF);
        return values;
    }

    private static String name(ByteBuffer block) {
        int start = block.position();
        int length = 0;
        while (block.get() != 0) {
            length++;
        }
        byte[] name = new byte[length];
        block.get(start, name);
        return TextFiles.textOf(name);
    }

    private static int unsigned(ByteBuffer block) {
        return Short.toUnsignedInt(block.getShort());
    }
}
