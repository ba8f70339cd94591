package dev.phalanx.ecs.internal.store;

import java.util.Objects;

/** A tag, a flag or a state, as a value that belongs to no world. */
public record BitLabel(Sort sort, String text, int value) {
    public static final int FLAGS = 128;

    /** What a label is. */
    public enum Sort {
        TAG,
        FLAG,
        STATE
    }

    public static BitLabel tag(String tag) {
        return new BitLabel(Sort.TAG, requireTag(tag), 0);
    }

    public static BitLabel flag(int flag) {
        return new BitLabel(Sort.FLAG, "", requireFlag(flag));
    }

    public static BitLabel state(int state) {
        return new BitLabel(Sort.STATE, "", state);
    }

    public static String requireTag(String tag) {
        return Objects.requireNonNull(tag, "the tag is null");
    }

    public static int requireFlag(int flag) {
        if (flag < 1 || flag > FLAGS) {
            throw new IllegalArgumentException("there is no flag " + flag + "; flags run from 1 to " + FLAGS);
        }
        return flag;
    }

    /** Whether this is state 0, which has no bit: it is the absence of any other state. */
    public boolean isDefaultState() {
        return sort == Sort.STATE && value == 0;
    }

    @Override
    public String toString() {
        return switch (sort) {
            case TAG -> "tag " + MessageText.quoted(text);
            case FLAG -> "flag " + value;
            case STATE -> "state " + value;
        };
    }
}
