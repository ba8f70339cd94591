package dev.phalanx.tiles.internal.syntax;

import dev.phalanx.render.asset.AssetFile;
import java.io.StringReader;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import javax.xml.stream.Location;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;

/** Reads TMX, TSX and TX files. */
final class XmlTreeReader {
    private static final String DOCTYPE = "<!DOCTYPE";
    private static final Set<String> WITH_TEXT = Set.of("data", "chunk", "property", "item", "text");

    private final MapParser parser;
    private final AssetFile file;
    private int linesBefore;

    XmlTreeReader(MapParser parser, AssetFile file) {
        this.parser = parser;
        this.file = file;
    }

    /** The XML begins at {@code start}, since the JDK takes no blank line before a declaration. */
    MapNode read(String text, int start) {
        linesBefore = lineEndsIn(text.substring(0, start)).length();
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
        factory.setProperty(XMLInputFactory.IS_NAMESPACE_AWARE, false);
        // These differ between JDKs. With no DTD, the only entities are those such as &amp;.
        factory.setProperty("jdk.xml.elementAttributeLimit", 200);
        factory.setProperty("jdk.xml.maxGeneralEntitySizeLimit", 0);
        factory.setProperty("jdk.xml.totalEntitySizeLimit", 0);
        try {
            XMLStreamReader xml =
                    factory.createXMLStreamReader(new StringReader(withoutDoctype(text.substring(start))));
            while (!xml.isStartElement()) {
                xml.next();
            }
            MapNode root = element(xml, 1);
            while (xml.hasNext()) {
                xml.next();
            }
            return root;
        } catch (XMLStreamException e) {
            Location at = e.getLocation();
            String message = String.valueOf(e.getMessage());
            String cause = message.substring(message.indexOf('\n') + 1).replace("Message: ", "");
            int line = at == null || at.getLineNumber() < 1 ? lineEndsIn(text).length() + 1 : lineOf(at);
            throw file.error(MapNode.placeOf(line, at == null ? 0 : at.getColumnNumber())
                    + ": the XML is damaged or cut short: " + cause.replace('\n', ' '));
        }
    }

    /** Old versions of Tiled name a DTD on the web. The JDK fails in odd ways on a damaged one, so it sees none. */
    private String withoutDoctype(String text) {
        int start = text.indexOf(DOCTYPE);
        if (start < 0) {
            return text;
        }
        int end = text.indexOf('>', start) + 1;
        String declaration = text.substring(start, Math.max(start, end));
        if (end == 0 || declaration.contains("[") || text.indexOf(DOCTYPE, end) >= 0) {
            int line = linesBefore + lineEndsIn(text.substring(0, start)).length() + 1;
            throw file.error("line " + line + ": its XML has a DTD of its own, which is not read");
        }
        return text.substring(0, start) + " " + lineEndsIn(declaration) + text.substring(end);
    }

    private static String lineEndsIn(String text) {
        return "\n".repeat((int)
                text.chars().filter(character -> character == '\n').count());
    }

    private int lineOf(Location at) {
        return linesBefore + at.getLineNumber();
    }

    private MapNode element(XMLStreamReader xml, int depth) throws XMLStreamException {
        Location at = xml.getLocation();
        MapNode node = parser.node(file, xml.getLocalName(), false, lineOf(at), at.getColumnNumber(), depth);
        for (int i = 0; i < xml.getAttributeCount(); i++) {
            parser.put(node, xml.getAttributeLocalName(i), xml.getAttributeValue(i));
        }
        StringBuilder text = WITH_TEXT.contains(node.name) ? new StringBuilder() : null;
        IntStream.Builder cells = node.name.equals("data") || node.name.equals("chunk") ? IntStream.builder() : null;
        for (int event = xml.next(); event != XMLStreamConstants.END_ELEMENT; event = xml.next()) {
            if (event == XMLStreamConstants.START_ELEMENT) {
                if (cells != null && xml.getLocalName().equals("tile")) {
                    cells.add(cell(xml));
                } else {
                    node.add(element(xml, depth + 1));
                }
            } else if (text != null && (xml.isCharacters() || event == XMLStreamConstants.CDATA)) {
                text.append(xml.getTextCharacters(), xml.getTextStart(), xml.getTextLength());
            }
        }
        node.text = text == null ? "" : text.toString();
        node.cells = cells == null ? null : cells.build().toArray();
        return node;
    }

    /** Its node is not kept, so a layer of these is not held to the limit on values. */
    private int cell(XMLStreamReader xml) throws XMLStreamException {
        Location at = xml.getLocation();
        MapNode tile = new MapNode(file, "tile", false, lineOf(at), at.getColumnNumber());
        tile.put("gid", Objects.requireNonNullElse(xml.getAttributeValue(null, "gid"), ""));
        xml.getElementText();
        return tile.cell("gid");
    }
}
