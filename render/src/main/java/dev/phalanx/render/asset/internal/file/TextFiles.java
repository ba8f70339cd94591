package dev.phalanx.render.asset.internal.file;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.XmlStreamReader;

/** Turns the bytes of a descriptor or a shader into text. */
public final class TextFiles {
    public static final String NOT_UTF_8 = "it has bytes that are not valid text; save it as UTF-8";

    private static final String BAD_DECLARATION =
            "line 1: its XML declaration is cut short, or does not name its encoding; save it as UTF-8";
    private static final int PIECE = 4096;

    private TextFiles() {}

    /** As UTF-8, unless a byte-order mark or an XML declaration says otherwise. Invalid bytes become U+FFFD. */
    public static String textOf(byte[] file) {
        try {
            return IOUtils.toString(XmlStreamReader.builder().setByteArray(file).get());
        } catch (IOException | IllegalArgumentException e) {
            throw new BadFile(BAD_DECLARATION);
        }
    }

    /** Whether some of a text from {@link #textOf} stands for invalid bytes. */
    public static boolean isGarbled(String text) {
        return text.indexOf('\uFFFD') >= 0;
    }

    /** Gives back a name that is going to be used, unless it is garbled. */
    public static String requireLegible(String where, String name) {
        if (isGarbled(name)) {
            throw new BadFile(where + ", " + BadFile.quoted(name) + ": " + NOT_UTF_8);
        }
        return name;
    }

    /** For a file in which no byte may be invalid. The error has the line of the first that is. */
    public static void requireValid(byte[] file) {
        CharsetDecoder decoder = encodingOf(file).newDecoder();
        ByteBuffer bytes = ByteBuffer.wrap(file);
        CharBuffer piece = CharBuffer.allocate(PIECE);
        int line = 1;
        for (CoderResult result = CoderResult.OVERFLOW; !result.isUnderflow(); ) {
            result = decoder.decode(bytes, piece.clear(), true);
            for (int i = 0; i < piece.position(); i++) {
                line += piece.get(i) == '\n' ? 1 : 0;
            }
            if (result.isError()) {
                throw new BadFile("line " + line + ": " + NOT_UTF_8);
            }
        }
    }

    private static Charset encodingOf(byte[] file) {
        try (XmlStreamReader reader =
                XmlStreamReader.builder().setByteArray(file).get()) {
            return Charset.forName(reader.getEncoding());
        } catch (IOException | IllegalArgumentException e) {
            throw new BadFile(BAD_DECLARATION);
        }
    }
}
