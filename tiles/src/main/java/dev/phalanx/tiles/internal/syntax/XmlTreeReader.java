package dev.phalanx.tiles.internal.syntax;

import dev.phalanx.render.asset.AssetFile;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import javax.xml.stream.Location;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;

/** Reads TMX, TSX and TX files. */
final class XmlTreeReader {
    private static final Set<String> WITH_TEXT = Set.of("data", "chunk", "property", "item", "text");

    private final MapParser parser;
    private final AssetFile file;

    XmlTreeReader(MapParser parser, AssetFile file) {
        this.parser = parser;
        this.file = file;
    }

    MapNode read() {
        return file.xml(xml -> element(xml, 1));
    }

    private MapNode element(XMLStreamReader xml, int depth) throws XMLStreamException {
        Location at = xml.getLocation();
        MapNode node = parser.node(file, xml.getLocalName(), false, at.getLineNumber(), at.getColumnNumber(), depth);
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
        MapNode tile = new MapNode(file, "tile", false, at.getLineNumber(), at.getColumnNumber());
        tile.put("gid", Objects.requireNonNullElse(xml.getAttributeValue(null, "gid"), ""));
        xml.getElementText();
        return tile.cell("gid");
    }
}
