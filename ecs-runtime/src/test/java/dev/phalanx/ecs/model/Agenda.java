package dev.phalanx.ecs.model;

import static dev.phalanx.ecs.model.Expect.require;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the model in step with a world that calls back in the middle of a call.
 *
 * <p>Each call on the world comes with the steps that the model takes for it, and they are taken late. When a hook,
 * listener, init or system is called, the model advances to the point where that is due. The callback may then compare
 * the two and make calls of its own, which nest. The steps that are left follow when the call returns.
 */
final class Agenda {
    /** Thrown on purpose by loop bodies and callbacks. */
    static final class Abort extends RuntimeException {
        private static final long serialVersionUID = 1;

        Abort() {
            super("on purpose", null, true, false);
        }
    }

    /** Where hooks may run. */
    final Runnable editIsWhole = () -> current().whole = true;
    /** Where an init or a system runs. */
    final Runnable body = () -> {};

    private final Model model;
    private final BooleanSupplier hooksHeld;
    private final Deque<Call> calls = new ArrayDeque<>();
    private @Nullable Throwable firstFault;

    private static final class Call {
        final Deque<Runnable> steps = new ArrayDeque<>();
        boolean whole;
        boolean fails;
        boolean survivesCallbacks;
        boolean hooksHeld;
    }

    Agenda(Model model, BooleanSupplier hooksHeld) {
        this.hooksHeld = hooksHeld;
        this.model = model;
    }

    /** Makes a call and takes its steps. Returns what it threw, which it must do if and only if it was to fail. */
    @Nullable
    RuntimeException call(Runnable onWorld, Runnable... steps) {
        Call call = new Call();
        call.hooksHeld = hooksHeld.getAsBoolean();
        calls.push(call);
        next(steps);
        RuntimeException thrown = null;
        try {
            onWorld.run();
        } catch (RuntimeException e) {
            thrown = e;
        }
        rethrowFault();
        try {
            advanceUntil(call.steps::isEmpty);
            require(model.owedNews.isEmpty(), "the listener has not heard", model.owedNews);
        } catch (AssertionError e) {
            if (thrown != null) {
                e.addSuppressed(thrown);
            }
            throw e;
        }
        calls.pop();

        if (call.fails != (thrown != null)) {
            throw new AssertionError(call.fails ? "the call should have thrown" : "the call threw " + thrown, thrown);
        }
        return thrown;
    }

    /** The same for one edit, which is finished even if a callback throws. */
    @Nullable
    RuntimeException callSingleEdit(Runnable onWorld, Runnable step) {
        return call(
                () -> {
                    surviveCallbacks();
                    onWorld.run();
                },
                step,
                editIsWhole);
    }

    /** Puts steps before those that the present call has left. */
    void next(Runnable... steps) {
        for (int i = steps.length - 1; i >= 0; i--) {
            current().steps.push(steps[i]);
        }
    }

    <T> void nextForEach(List<T> items, Consumer<T> step) {
        next(items.stream().<Runnable>map(item -> () -> step.accept(item)).toArray(Runnable[]::new));
    }

    void expectFailure() {
        current().fails = true;
    }

    boolean isFailing() {
        return current().fails;
    }

    /** From here on the present call is finished even if a callback throws. */
    void surviveCallbacks() {
        current().survivesCallbacks = true;
    }

    boolean mayCallbackThrow() {
        return outermostEdit().survivesCallbacks;
    }

    /** What a hook or listener throws reaches the call at whose end the hooks run. */
    Abort abortFromCallback() {
        outermostEdit().fails = true;
        return new Abort();
    }

    Abort abort() {
        expectFailure();
        return new Abort();
    }

    void advanceToNews() {
        advanceUntil(() -> !model.owedNews.isEmpty());
    }

    void advanceToHook() {
        advanceUntil(() -> current().whole && model.hooks.isAnyOwed());
    }

    void advanceToBody() {
        advanceUntil(() -> body.equals(current().steps.peek()));
    }

    void advancePastBody() {
        advanceToBody();
        current().steps.pop();
    }

    /** Runs test code inside the world, which may wrap, suppress or expect an exception and so hide a fault. */
    void guarded(Runnable callback) {
        rethrowFault();
        try {
            callback.run();
        } catch (Abort e) {
            throw e;
        } catch (RuntimeException | AssertionError e) {
            firstFault = firstFault == null ? e : firstFault;
            throw e;
        }
    }

    void rethrowFault() {
        if (firstFault != null) {
            throw firstFault instanceof AssertionError error ? error : new AssertionError(firstFault);
        }
    }

    private void advanceUntil(BooleanSupplier reached) {
        Call call = current();
        while (!reached.getAsBoolean()) {
            require(model.owedNews.isEmpty(), "the listener has not heard", model.owedNews);
            require(!call.steps.isEmpty(), "a callback came that is not due; the hooks are owed", model.hooks);
            call.whole = false;
            call.steps.pop().run();
        }
    }

    private Call current() {
        return calls.element();
    }

    private Call outermostEdit() {
        return calls.stream().filter(call -> !call.hooksHeld).findFirst().orElseThrow();
    }
}
