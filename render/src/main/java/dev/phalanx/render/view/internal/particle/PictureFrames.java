package dev.phalanx.render.view.internal.particle;

import dev.phalanx.render.asset.Assets;
import dev.phalanx.render.asset.Image;
import dev.phalanx.render.asset.Pixels;
import dev.phalanx.render.view.QuadSink;
import dev.phalanx.render.view.internal.particle.ParticleSpec.Form;
import dev.phalanx.render.view.internal.particle.ParticleSpec.Picture;
import dev.phalanx.render.view.internal.particle.ParticleSpec.Sheet;
import java.util.Objects;

/** The frames that an effect shows. Its image may be reloaded, so they are looked up again for each picture drawn. */
final class PictureFrames {
    private static final Image GLOW = Image.of("phalanx.particle-glow");
    private static final int GLOW_SIDE = 128;

    private final Picture picture;
    private final Assets assets;
    private long lookedUpIn = -1;

    int count;
    int[] looks = new int[0];

    // The half size of each frame, for a particle whose first frame is 1 unit wide.
    float[] halfWidths = new float[0];
    float[] halfHeights = new float[0];

    /** The width of the first frame in pixels. */
    float ownWidth;

    /** No corner of such a particle is farther from its centre than this. */
    float reach;

    PictureFrames(Picture picture, Assets assets) {
        this.picture = picture;
        this.assets = assets;
    }

    /** Leaves the sink with the first frame, if that is the only one. */
    void prepare(QuadSink sink, long frameNumber) {
        if (lookedUpIn != frameNumber) {
            lookUp(sink);
            lookedUpIn = frameNumber;
        } else if (count == 1) {
            use(sink, 0);
        }
        if (count > 1) {
            // Each quad gets a look of its own, and an entire picture is the cheapest one to replace.
            sink.usePicture(Objects.requireNonNull(picture.image()), 0);
        }
    }

    private void lookUp(QuadSink sink) {
        awaitImage();
        use(sink, 0);
        boolean isShape = sink.frameCount() == 0;
        ownWidth = isShape ? 1 : sink.partWidth();
        long cells = (long) picture.sheet().columns() * picture.sheet().rows();
        long all = sink.frameCount() == 1 ? cells : sink.frameCount();
        count = picture.frames().isEmpty()
                ? (int) Math.max(1, Math.min(all, ParticleBlock.VARIANTS))
                : picture.frames().size();
        if (looks.length < count) {
            looks = new int[count];
            halfWidths = new float[count];
            halfHeights = new float[count];
        }
        reach = 0;
        for (int i = 0; i < count; i++) {
            use(sink, i);
            looks[i] = sink.saveLook();
            halfWidths[i] = isShape ? 0.5f : sink.partWidth() / (2 * ownWidth);
            halfHeights[i] = isShape ? 0.5f : sink.partHeight() / (2 * ownWidth);
            reach = Math.max(reach, halfWidths[i] + halfHeights[i]);
        }
    }

    /** A burst is over too soon for a placeholder to be of use, and the picture should not depend on a disk. */
    private void awaitImage() {
        Image image = picture.image();
        if (image != null) {
            assets.await(image.path());
        } else if (picture.form() == Form.GLOW && !assets.isLoaded(GLOW.path())) {
            assets.add(GLOW.path(), Pixels.paint(GLOW_SIDE, GLOW_SIDE, PictureFrames::glowAt));
        }
    }

    private void use(QuadSink sink, int index) {
        switch (picture.form()) {
            case SQUARE -> sink.useRectangles();
            case CIRCLE -> sink.useEllipses();
            case GLOW -> sink.usePicture(GLOW, 0);
            case IMAGE -> {
                int frame =
                        picture.frames().isEmpty() ? index : picture.frames().get(index);
                sink.usePicture(Objects.requireNonNull(picture.image()), frame);
                if (sink.frameCount() == 1) {
                    Sheet sheet = picture.sheet();
                    sink.useSheetFrame(sheet.columns(), sheet.rows(), sheet.margin(), sheet.spacing(), frame);
                }
            }
        }
    }

    private static int glowAt(int x, int y) {
        float across = (x + 0.5f) * 2 / GLOW_SIDE - 1;
        float down = (y + 0.5f) * 2 / GLOW_SIDE - 1;
        float inside = Math.max(0, 1 - across * across - down * down);
        return 0xFFFFFF00 | Math.round(255 * inside * inside);
    }
}
