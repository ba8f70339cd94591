package dev.phalanx.audio.internal.format;

import java.nio.ByteBuffer;

/** A long Vorbis sound, which stays compressed. A short one is decoded when it is loaded. */
final class VorbisData extends SampleData {
    private final VorbisStream stream;

    /** The position that the file gives to its first frame. It is 0 unless it was cut out of a longer stream. */
    private final int origin;

    private final int firstPageFrames;

    private VorbisData(SampleLayout layout, VorbisStream stream, int origin, int firstPageFrames) {
        super(layout, stream.file());
        this.stream = stream;
        this.origin = origin;
        this.firstPageFrames = firstPageFrames;
    }

    static SampleData read(byte[] file, int start) {
        OggPages pages = new OggPages(file, start);
        ByteBuffer in = PcmData.littleEndian(file);
        int channels = Byte.toUnsignedInt(file[pages.identification + 11]);
        long rate = Integer.toUnsignedLong(in.getInt(pages.identification + 12));
        SampleLayout.requirePlayable(pages.identification, channels, rate);
        VorbisTags tags = new VorbisTags(pages.tags.toByteArray(), pages.tagsPage);

        int firstPageFrames;
        try (VorbisReader reader =
                new VorbisReader(new VorbisStream(file, start, pages.firstSoundEnd, channels, tags.memory), 0, 0)) {
            firstPageFrames = reader.skip(Integer.MAX_VALUE);
        }
        long lead = pages.firstPosition - firstPageFrames;
        long origin = lead > VorbisReader.LONGEST_BLOCK ? lead : 0;
        long frames = pages.lastPosition - origin;
        // A packet yields at most half a block.
        long most = (long) pages.soundPackets() << ((file[pages.identification + 28] >> 4) & 15) >> 1;
        if (frames < 1 || frames > most) {
            throw new BadSound(
                    pages.lastPage,
                    frames < 1
                            ? "the file ends before it has any samples"
                            : "it is said to have " + frames + " frames, more than it can hold; the file is damaged");
        }
        if (pages.lastPosition > Integer.MAX_VALUE / 2) {
            throw new BadSound(
                    pages.lastPage,
                    "it ends at frame " + pages.lastPosition + ", but the limit is " + Integer.MAX_VALUE / 2);
        }
        SampleLayout layout = tags.applyLoop(new SampleLayout(channels, (int) rate, (int) frames));
        VorbisStream stream = new VorbisStream(file, start, pages.end, channels, tags.memory);
        VorbisData data = new VorbisData(layout, stream, (int) origin, firstPageFrames);
        return layout.isStreamed() ? data : data.decoded();
    }

    @Override
    public SampleReader open() {
        return new VorbisReader(stream, origin, firstPageFrames);
    }

    private PcmData decoded() {
        ByteBuffer samples = PcmData.littleEndian(new byte[2 * layout.channels() * layout.frames()]);
        try (SampleReader reader = open()) {
            int frames = reader.read(samples.asShortBuffer(), layout.frames());
            if (frames == 0 || frames + VorbisReader.LONGEST_BLOCK < layout.frames()) {
                throw new BadSound("at frame " + frames + " of " + layout.frames()
                        + ", the samples cannot be decoded; the file is damaged");
            }
            SampleLayout found = new SampleLayout(layout.channels(), layout.rate(), frames);
            return new PcmData(found.withLoop(layout.loopStart(), layout.loopEnd()), samples);
        }
    }
}
