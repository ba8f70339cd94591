package dev.phalanx.render.asset.internal.file;

import dev.phalanx.render.asset.AssetFile;
import java.io.StringReader;
import javax.xml.stream.Location;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;

/** Parses XML with the same limits on every JDK, and with no DTD or external entity. */
public final class XmlFiles {
    private static final String DOCTYPE = "<!DOCTYPE";
    private static final int MAX_DEPTH = 100;
    private static final int MAX_ATTRIBUTES = 200;

    /** The column helps only in a file that has been squeezed into few lines. */
    private static final int LONG_LINE = 400;

    private XmlFiles() {}

    /** It takes text, since the JDK would report an invalid byte on the console. */
    public static <T> T read(String text, AssetFile.XmlReading<T> reading) {
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
        factory.setProperty(XMLInputFactory.IS_NAMESPACE_AWARE, false);
        factory.setProperty("jdk.xml.maxElementDepth", MAX_DEPTH);
        factory.setProperty("jdk.xml.elementAttributeLimit", MAX_ATTRIBUTES);
        // With no DTD, the only entities are those such as &amp;.
        factory.setProperty("jdk.xml.maxGeneralEntitySizeLimit", 0);
        factory.setProperty("jdk.xml.totalEntitySizeLimit", 0);
        try {
            XMLStreamReader xml =
                    factory.createXMLStreamReader(new StringReader(withoutDoctype(withoutLeadingSpace(text))));
            while (!xml.isStartElement()) {
                xml.next();
            }
            T result = reading.read(xml);
            while (xml.hasNext()) {
                xml.next();
            }
            return result;
        } catch (XMLStreamException e) {
            Location at = e.getLocation();
            int line = at == null || at.getLineNumber() < 1 ? lineEndsIn(text) + 1 : at.getLineNumber();
            String column = at != null && at.getColumnNumber() > LONG_LINE ? ", column " + at.getColumnNumber() : "";
            String message = String.valueOf(e.getMessage());
            String cause = message.substring(message.indexOf('\n') + 1).replace("Message: ", "");
            throw new BadFile(
                    "line " + line + column + ": the XML is damaged or cut short: " + cause.replace('\n', ' '));
        }
    }

    /** The JDK takes nothing before a declaration. Blank lines go behind it, so that later ones keep their numbers. */
    private static String withoutLeadingSpace(String text) {
        int start = 0;
        while (start < text.length()
                && (Character.isWhitespace(text.charAt(start)) || text.charAt(start) == '\uFEFF')) {
            start++;
        }
        if (start == 0) {
            return text;
        }
        int end = text.startsWith("<?", start) ? Math.max(start, text.indexOf('>', start) + 1) : start;
        return text.substring(start, end) + "\n".repeat(lineEndsIn(text.substring(0, start))) + text.substring(end);
    }

    /** Some tools name a DTD on the web. The JDK prints or fails in odd ways on a damaged one, so it sees none. */
    private static String withoutDoctype(String text) {
        int start = text.indexOf(DOCTYPE);
        if (start < 0) {
            return text;
        }
        int end = text.indexOf('>', start) + 1;
        String declaration = text.substring(start, Math.max(start, end));
        if (end == 0 || declaration.contains("[") || text.indexOf(DOCTYPE, end) >= 0) {
            throw new BadFile("line " + (lineEndsIn(text.substring(0, start)) + 1)
                    + ": its XML has a DTD of its own, which is not read");
        }
        return text.substring(0, start) + " " + "\n".repeat(lineEndsIn(declaration)) + text.substring(end);
    }

    private static int lineEndsIn(String text) {
        return (int) text.chars().filter(character -> character == '\n').count();
    }
}
