package dev.phalanx.save.internal.file;

import dev.phalanx.internal.ClassNames;
import dev.phalanx.internal.IoCauses;
import dev.phalanx.save.SaveException;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * A failure on its way up to the public API, which turns it into a {@link SaveException}. Each level that it passes
 * may put what it was doing in front of the message.
 */
public final class SaveFailure extends RuntimeException {
    private static final long serialVersionUID = 1;

    public final SaveException.Reason reason;

    public SaveFailure(SaveException.Reason reason, String message, @Nullable Throwable cause) {
        super(message, cause);
        this.reason = reason;
    }

    public static SaveFailure altered(String evidence) {
        return new SaveFailure(SaveException.Reason.ALTERED, "it has been altered or damaged: " + evidence, null);
    }

    public static SaveFailure incompatible(String message) {
        return new SaveFailure(SaveException.Reason.INCOMPATIBLE, message, null);
    }

    public static SaveFailure unsavable(String message) {
        return new SaveFailure(SaveException.Reason.UNSAVABLE, message, null);
    }

    /** Names what was being decoded. A failure of the game's own code means that the file does not fit the game. */
    public static SaveFailure decoding(String subject, RuntimeException failure) {
        return within(subject, SaveException.Reason.INCOMPATIBLE, failure);
    }

    /** Puts what was being done in front of a failure. One that has no reason yet gets the given one. */
    public static SaveFailure within(String context, SaveException.Reason otherwise, Exception failure) {
        if (failure instanceof SaveFailure || failure instanceof SaveException) {
            SaveException.Reason own =
                    failure instanceof SaveFailure ours ? ours.reason : ((SaveException) failure).reason();
            return new SaveFailure(own, context + ": " + failure.getMessage(), failure.getCause());
        }
        String cause = failure instanceof IOException io ? describe(io) : failure.toString();
        return new SaveFailure(otherwise, context + ": " + cause, failure);
    }

    /** The reasons that {@code AtomicFile} gives say more than the general wording. */
    private static String describe(IOException failure) {
        return IoCauses.of(failure) + " (" + ClassNames.of(failure.getClass()) + ")";
    }
}
