package dev.phalanx.render.asset.internal.font;

import dev.phalanx.render.asset.internal.file.BadFile;
import dev.phalanx.render.asset.internal.file.NamedValues;
import dev.phalanx.render.asset.internal.file.TextFiles;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.util.HashMap;
import java.util.Map;
import javax.xml.stream.Location;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;

/** BMFont as XML: an element for each tag, with attributes. */
public final class BmFontXmlReader {
    private static final int MAX_DEPTH = 64;

    private BmFontXmlReader() {}

    public static BmFontBuilder read(byte[] file, String text) {
        requireNoDtd(text);
        // The parser would report an invalid byte on the console, and takes no blank line before the declaration.
        Charset encoding = TextFiles.requireValid(file);
        int length = text.stripLeading().getBytes(encoding).length;
        InputStream bytes = new ByteArrayInputStream(file, file.length - length, length);
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
        factory.setProperty(XMLInputFactory.IS_NAMESPACE_AWARE, false);
        factory.setProperty("jdk.xml.maxElementDepth", MAX_DEPTH);
        BmFontBuilder font = new BmFontBuilder();
        try {
            XMLStreamReader xml = factory.createXMLStreamReader(bytes, encoding.name());
            while (xml.hasNext()) {
                if (xml.next() == XMLStreamConstants.START_ELEMENT) {
                    if (xml.getLocalName().equals("TextureAtlas")) {
                        throw new BadFile("it is an atlas in XML, which is not read; export it as JSON or for libGDX");
                    }
                    Map<String, String> values = new HashMap<>();
                    for (int i = 0; i < xml.getAttributeCount(); i++) {
                        values.put(xml.getAttributeLocalName(i), xml.getAttributeValue(i));
                    }
                    font.add(
                            xml.getLocalName(),
                            new NamedValues("line " + xml.getLocation().getLineNumber(), values));
                }
            }
        } catch (XMLStreamException e) {
            Location at = e.getLocation();
            String message = String.valueOf(e.getMessage());
            throw new BadFile(
                    (at == null ? "" : "line " + at.getLineNumber() + ": ") + "the XML is damaged or cut short: "
                            + message.substring(message.indexOf('\n') + 1)
                                    .replace("Message: ", "")
                                    .replace('\n', ' '));
        }
        return font;
    }

    /** The reader would skip a DTD, but prints to the console or fails in odd ways if that is damaged. */
    private static void requireNoDtd(String text) {
        int start = text.indexOf("<!DOCTYPE");
        int subset = start < 0 ? -1 : text.indexOf('[', start);
        if (subset >= 0 && text.lastIndexOf('>', subset) < start) {
            throw new BadFile("its XML has a DTD of its own, which is not read");
        }
    }
}
