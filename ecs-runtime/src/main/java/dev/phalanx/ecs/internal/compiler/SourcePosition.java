package dev.phalanx.ecs.internal.compiler;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An instruction, and the chain of inlined calls by which it was reached. */
record SourcePosition(
        MethodCode method, int index, @Nullable SourcePosition caller) {
    /** This position and then its callers'. */
    Stream<SourcePosition> chain() {
        return Stream.iterate(this, Objects::nonNull, SourcePosition::caller);
    }

    /** The frames that the general path would have here, innermost first. */
    List<StackTraceElement> frames() {
        return chain().map(each -> each.method.frameAt(each.index)).toList();
    }
}
