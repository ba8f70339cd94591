package dev.phalanx.render.asset;

import dev.phalanx.render.asset.internal.atlas.GdxAtlasReader;
import dev.phalanx.render.asset.internal.atlas.JsonAtlasReader;
import dev.phalanx.render.asset.internal.atlas.PageImages;
import dev.phalanx.render.asset.internal.file.AssetFiles;
import dev.phalanx.render.asset.internal.file.BadFile;
import dev.phalanx.render.asset.internal.file.JsonDescriptor;
import dev.phalanx.render.asset.internal.file.NamedValues;
import dev.phalanx.render.asset.internal.file.TextFiles;
import dev.phalanx.render.asset.internal.font.BmFontBinaryReader;
import dev.phalanx.render.asset.internal.font.BmFontJsonReader;
import dev.phalanx.render.asset.internal.font.BmFontTextReader;
import dev.phalanx.render.asset.internal.font.BmFontXmlReader;
import dev.phalanx.render.asset.internal.font.TrueTypeTables;
import dev.phalanx.render.asset.internal.image.ImageDecoder;
import dev.phalanx.render.support.Natives;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;

/** Tells a file's format by its contents, since tools share extensions, and decodes it. */
final class AssetReader {

    private static final Pattern TRUE_TYPE_NAME = Pattern.compile("(?is).*\\.(ttf|otf|ttc|woff2?)");
    private static final Pattern FONT_LINE = Pattern.compile("(?m)^\\h*+(info|common|page|char)\\h++\\w++\\h*+=");

    private AssetReader() {}

    static Asset read(AssetFiles files, List<AssetLoader> loaders, String path) {
        try {
            return path.equals(Font.DEFAULT.path())
                    ? Typeface.builtIn()
                    : decode(files, loaders, path, files.read(path));
        } catch (BadFile e) {
            throw e.in(path);
        } catch (OutOfMemoryError e) {
            throw new AssetException(path, "there is not enough memory for it; give the JVM more with -Xmx", e);
        } catch (LinkageError e) {
            throw new AssetException(path, Objects.requireNonNullElse(Natives.explain(e), e.toString()), e);
        }
    }

    private static Asset decode(AssetFiles files, List<AssetLoader> loaders, String path, byte[] file) {
        if (file.length == 0) {
            throw new BadFile("the file is empty");
        }
        AssetFile offered = new AssetFile(files, path, path, file);
        for (AssetLoader loader : loaders) {
            if (loader.accepts(offered)) {
                return Objects.requireNonNull(loader.load(offered), "its loader has returned null");
            }
        }
        if (ImageDecoder.recognises(file)) {
            return ImageDecoder.decode(file);
        }
        if (TrueTypeTables.recognises(file) || TRUE_TYPE_NAME.matcher(path).matches()) {
            return new TrueTypeFace(path, file);
        }
        if (ImageDecoder.isImageName(path)) {
            return ImageDecoder.decode(file);
        }
        if (file.length > AssetFiles.MAX_DESCRIPTOR_BYTES) {
            throw new BadFile("it is no image or TrueType file, and the limit for a descriptor is 16 MiB");
        }
        return decodeDescriptor(files, offered);
    }

    private static Asset decodeDescriptor(AssetFiles files, AssetFile offered) {
        String path = offered.path();
        byte[] file = offered.bytes();
        PageImages fontPages = PageImages.ofFont(files, path);
        if (BmFontBinaryReader.recognises(file)) {
            return new BitmapFace(BmFontBinaryReader.read(file).build(fontPages));
        }
        String text = TextFiles.textOf(file);
        if (JsonAtlasReader.isJson(text)) {
            NamedValues json = JsonDescriptor.read(file);
            return json.has("chars") && !json.has("frames")
                    ? new BitmapFace(BmFontJsonReader.read(json).build(fontPages))
                    : new Atlas(JsonAtlasReader.read(json, PageImages.ofAtlas(files, path)));
        }
        if (text.trim().startsWith("<")) {
            return new BitmapFace(offered.xml(BmFontXmlReader::read).build(fontPages));
        }
        if (FONT_LINE.matcher(text).find()) {
            return new BitmapFace(BmFontTextReader.read(text).build(fontPages));
        }
        if (GdxAtlasReader.recognises(text)) {
            return new Atlas(GdxAtlasReader.read(text, PageImages.ofAtlas(files, path)));
        }
        throw new BadFile("it is no TGA, no PNG, JPEG, TrueType or BMFont file, and no TexturePacker, Aseprite or"
                + " libGDX atlas; if it is meant as a descriptor, save it as UTF-8, and if it is of another kind,"
                + " such as a map or a sound, install the add-on that loads it");
    }
}
