package dev.phalanx.input.internal.route;

import dev.phalanx.input.InputReceiver;
import dev.phalanx.input.InputSources;
import dev.phalanx.input.internal.binding.SourceNumbers;

/** An entity's receiver as it was when events were last processed. */
public final class ReceiverState extends ListMember {
    final long entity;

    InputReceiver settings;
    boolean attached = true;
    public ActionEvaluator evaluator;

    ReceiverState(long entity, InputReceiver settings, ActionEvaluator evaluator) {
        this.entity = entity;
        this.settings = settings;
        this.evaluator = evaluator;
    }

    /** A bit for each source that it reads. The keyboard includes the virtual gamepad. */
    static int sourcesOf(InputReceiver settings, boolean attached) {
        if (!attached || !settings.enabled()) {
            return 0;
        }
        InputSources sources = settings.sources();
        int mask = sources.equals(InputSources.ALL) ? -1 : 0;
        for (int source = 0; mask != -1 && source < SourceNumbers.ALL.size(); source++) {
            mask |= sources.contains(SourceNumbers.ALL.get(source)) ? 1 << source : 0;
        }
        return (mask & 1 << SourceNumbers.KEYBOARD) == 0 ? mask : mask | 1 << SourceNumbers.VIRTUAL;
    }

    /** Whether what it gets can depend on where it is. */
    static boolean dependsOnPosition(InputReceiver settings) {
        return settings.autoCapture() || settings.activationDistance() != Float.POSITIVE_INFINITY;
    }

    boolean isActive() {
        return attached && settings.enabled();
    }
}
