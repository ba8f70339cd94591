package dev.phalanx.ecs.internal.classes;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An instruction, and the chain of inlined calls by which it was reached. */
public record SourcePosition(
        MethodCode method, int index, @Nullable SourcePosition caller) {
    /** This position and then its callers'. */
    public Stream<SourcePosition> chain() {
        return Stream.iterate(this, Objects::nonNull, SourcePosition::caller);
    }

    /** The frames that the general path would have here, innermost first. */
    public List<StackTraceElement> frames() {
        return chain().map(each -> each.method.frameAt(each.index)).toList();
    }
}
