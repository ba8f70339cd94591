package dev.phalanx.render.asset.internal.font;

import dev.phalanx.render.asset.internal.file.BadFile;
import dev.phalanx.render.asset.internal.file.NamedValues;
import java.util.HashMap;
import java.util.Map;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;

/** BMFont as XML: an element for each tag, with attributes. */
public final class BmFontXmlReader {
    private BmFontXmlReader() {}

    public static BmFontBuilder read(XMLStreamReader xml) throws XMLStreamException {
        BmFontBuilder font = new BmFontBuilder();
        for (; xml.hasNext(); xml.next()) {
            if (xml.isStartElement()) {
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
        return font;
    }
}
