package dev.phalanx.render.asset;

import dev.phalanx.render.natives.Natives;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import java.util.regex.Pattern;

/** Tells a file's format by its contents, since tools share extensions, and decodes it. */
final class AssetReader {
    /** Several times what the most frames or glyphs take. A parsed file is some ten times as large. */
    static final int MAX_DESCRIPTOR_BYTES = 16 << 20;

    private static final Pattern IMAGE_NAME = Pattern.compile("(?is).*\\.(png|jpe?g|gif|bmp|webp|tga|psd|ase(prite)?)");
    private static final Pattern TRUE_TYPE_NAME = Pattern.compile("(?is).*\\.(ttf|otf|ttc|woff2?)");
    private static final Pattern FONT_LINE = Pattern.compile("(?m)^\\h*+(info|common|page|char)\\h++\\w++\\h*+=");
    private static final Pattern ATLAS_LINE = Pattern.compile("(?m)^\\h*+(size|xy|bounds)\\h*+:");

    private AssetReader() {}

    static Asset read(AssetFiles files, String path) {
        try {
            return path.equals(Font.DEFAULT.path()) ? DefaultFont.FACE : decode(files, path, files.read(path));
        } catch (BadFile e) {
            throw new AssetException(path, String.valueOf(e.getMessage()), null);
        } catch (OutOfMemoryError e) {
            throw new AssetException(path, "there is not enough memory for it; give the JVM more with -Xmx", e);
        } catch (LinkageError e) {
            throw new AssetException(path, Objects.requireNonNullElse(Natives.explain(e), e.toString()), e);
        }
    }

    private static Asset decode(AssetFiles files, String path, byte[] file) {
        if (file.length == 0) {
            throw new BadFile("the file is empty");
        }
        if (ImageCodec.recognises(file)) {
            return ImageCodec.decode(file);
        }
        if (TrueTypeTables.recognises(file) || TRUE_TYPE_NAME.matcher(path).matches()) {
            return new TrueTypeFace(path, file);
        }
        if (isImageName(path)) {
            return ImageCodec.decode(file);
        }
        if (file.length > MAX_DESCRIPTOR_BYTES) {
            throw new BadFile("it is no image or TrueType file, and the limit for a descriptor is 16 MiB");
        }
        PageImages fontPages = PageImages.ofFont(files, path);
        if (BmFontBinary.recognises(file)) {
            return BmFontBinary.read(file).toFace(fontPages);
        }
        String text = textOf(file);
        if (isJson(text)) {
            Fields json = Json.read(text);
            return json.has("chars") && !json.has("frames")
                    ? BmFontJson.read(json).toFace(fontPages)
                    : JsonAtlas.read(json, PageImages.ofAtlas(files, path));
        }
        if (firstOf(text) == '<') {
            return BmFontXml.read(text).toFace(fontPages);
        }
        if (FONT_LINE.matcher(text).find()) {
            return BmFontText.read(text).toFace(fontPages);
        }
        if (ATLAS_LINE.matcher(text).find()) {
            return atlasOf(files, path, text);
        }
        throw new BadFile("it is no TGA, no PNG, JPEG, TrueType or BMFont file, and no TexturePacker, Aseprite or"
                + " libGDX atlas");
    }

    static boolean isImageName(String name) {
        return IMAGE_NAME.matcher(name).matches();
    }

    /** Passes over a skin's styles, a map and the like, without parsing them. */
    static boolean mayBeAtlas(String text) {
        return isJson(text)
                ? text.contains("\"frames\"")
                : ATLAS_LINE.matcher(text).find();
    }

    static Atlas atlasOf(AssetFiles files, String path, String text) {
        PageImages pages = PageImages.ofAtlas(files, path);
        return isJson(text) ? JsonAtlas.read(Json.read(text), pages) : GdxAtlas.read(text, pages);
    }

    /** A slash may open a comment, or the path of a libGDX page. */
    private static boolean isJson(String text) {
        int first = firstOf(text);
        return first == '{' || (first == '/' && !ATLAS_LINE.matcher(text).find());
    }

    private static int firstOf(String text) {
        return text.chars().filter(c -> c > ' ').findFirst().orElse(' ');
    }

    /** By its byte-order mark, or else as UTF-8. BMFont itself writes names in the code page of Windows. */
    static String textOf(byte[] file) {
        int mark = file.length < 2 ? 0 : (file[0] & 0xFF) << 8 | (file[1] & 0xFF);
        if (mark == 0xFEFF || mark == 0xFFFE) {
            return new String(file, StandardCharsets.UTF_16);
        }
        try {
            String text = StandardCharsets.UTF_8
                    .newDecoder()
                    .decode(ByteBuffer.wrap(file))
                    .toString();
            return text.startsWith("\uFEFF") ? text.substring(1) : text;
        } catch (CharacterCodingException e) {
            return new String(file, Charset.forName("windows-1252"));
        }
    }
}
