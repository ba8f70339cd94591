package dev.phalanx.bench.fragmented;

import dev.phalanx.bench.common.PeerComponent;
import java.util.Arrays;
import java.util.stream.Stream;

/** The peers' 26 types of one float. */
public abstract sealed class PeerLetter extends PeerComponent {
    public static final class A extends PeerLetter {}

    public static final class B extends PeerLetter {}

    public static final class C extends PeerLetter {}

    public static final class D extends PeerLetter {}

    public static final class E extends PeerLetter {}

    public static final class F extends PeerLetter {}

    public static final class G extends PeerLetter {}

    public static final class H extends PeerLetter {}

    public static final class I extends PeerLetter {}

    public static final class J extends PeerLetter {}

    public static final class K extends PeerLetter {}

    public static final class L extends PeerLetter {}

    public static final class M extends PeerLetter {}

    public static final class N extends PeerLetter {}

    public static final class O extends PeerLetter {}

    public static final class P extends PeerLetter {}

    public static final class Q extends PeerLetter {}

    public static final class R extends PeerLetter {}

    public static final class S extends PeerLetter {}

    public static final class T extends PeerLetter {}

    public static final class U extends PeerLetter {}

    public static final class V extends PeerLetter {}

    public static final class W extends PeerLetter {}

    public static final class X extends PeerLetter {}

    public static final class Y extends PeerLetter {}

    public static final class Z extends PeerLetter {}

    public float value;

    static PeerLetter create(Class<? extends PeerLetter> type) {
        try {
            return type.getConstructor().newInstance();
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("cannot make a " + type.getName(), e);
        }
    }

    static Stream<Class<? extends PeerLetter>> types() {
        return Arrays.stream(PeerLetter.class.getPermittedSubclasses()).map(type -> type.asSubclass(PeerLetter.class));
    }
}
