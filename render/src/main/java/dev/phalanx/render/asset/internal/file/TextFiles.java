package dev.phalanx.render.asset.internal.file;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.XmlStreamReader;

/** Turns the bytes of a descriptor or a shader into text. */
public final class TextFiles {
    public static final String NOT_UTF_8 = "it has bytes that are not valid text; save it as UTF-8";

    private TextFiles() {}

    /** As UTF-8, unless a byte-order mark or an XML declaration says otherwise. Invalid bytes become U+FFFD. */
    public static String textOf(byte[] file) {
        try {
            return IOUtils.toString(XmlStreamReader.builder().setByteArray(file).get());
        } catch (IOException | IllegalArgumentException e) {
            throw new BadFile(NOT_UTF_8);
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

    /** For a file in which no byte may be invalid. Gives the encoding that {@link #textOf} reads it in. */
    public static Charset requireValid(byte[] file) {
        try (XmlStreamReader reader =
                XmlStreamReader.builder().setByteArray(file).get()) {
            Charset encoding = Charset.forName(reader.getEncoding());
            encoding.newDecoder().decode(ByteBuffer.wrap(file));
            return encoding;
        } catch (IOException | IllegalArgumentException e) {
            throw new BadFile(NOT_UTF_8);
        }
    }
}
