package dev.phalanx.audio.internal.format;

/** The checked pages of a file, from {@code start} up to {@code end}, with what a decoder must know beforehand. */
@SuppressWarnings("ArrayRecordComponent") // never compared
record VorbisStream(byte[] file, int start, int end, int channels, int tagMemory) {}
