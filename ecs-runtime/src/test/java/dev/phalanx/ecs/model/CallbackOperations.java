package dev.phalanx.ecs.model;

import static dev.phalanx.ecs.model.Expect.require;
import static dev.phalanx.ecs.model.Expect.requireEqual;

import dev.phalanx.ecs.Entity;
import dev.phalanx.ecs.Registration;
import dev.phalanx.ecs.WorldListener;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Hooks and a listener, which check each call that they get, make further operations and sometimes throw. */
final class CallbackOperations {
    private static final int MOST_HOOKS = 6;

    private final Trial trial;
    private final Dice dice;
    private final Model model;
    private final List<Runnable> hookClosers = new ArrayList<>();
    private final RestoringOperations whileRestoring;
    private @Nullable Registration listening;
    private int serial;

    CallbackOperations(Trial trial) {
        this.trial = trial;
        dice = trial.dice;
        model = trial.model;
        whileRestoring = new RestoringOperations(trial);
    }

    void offer(boolean hooks, boolean listener) {
        if (hooks) {
            trial.offer(2, this::addOrCloseHook);
        }
        if (listener) {
            trial.offer(1, this::addOrCloseListener);
        }
    }

    private void addOrCloseHook() {
        if (trial.isIn(Trial.Scope.LISTENER)) {
            return;
        }
        if (dice.below(MOST_HOOKS) < hookClosers.size()) {
            hookClosers.remove(dice.below(hookClosers.size())).run();
            return;
        }
        ModelHooks.Hook hook = new ModelHooks.Hook(dice.pick(Parts.TYPES), dice.oneIn(2), serial++);
        trial.note("add", hook);
        model.hooks.add(hook);
        Registration registration = hook.onAdd()
                ? trial.world.onAdd(hook.type(), (entity, value) -> hooked(hook, entity, value))
                : trial.world.onRemove(hook.type(), (entity, value) -> hooked(hook, entity, value));
        hookClosers.add(() -> {
            trial.note("close", hook);
            model.hooks.remove(hook);
            registration.close();
        });
    }

    private void addOrCloseListener() {
        if (trial.isInCallback()) {
            return;
        }
        if (listening == null) {
            trial.note("add the listener");
            listening = trial.world.extensions().addListener(new Listener());
        } else if (dice.oneIn(3)) {
            trial.note("close the listener");
            listening.close();
            listening = null;
        }
        model.listening = listening != null;
    }

    private void hooked(ModelHooks.Hook hook, long id, Object value) {
        boolean nested = trial.areHooksHeld();
        trial.within(Trial.Scope.HOOK, () -> {
            trial.note(hook, "is called with", id, value);
            require(!nested, "a hook runs inside a hook, a listener or an init", hook);
            trial.agenda.advanceToHook();
            if (model.restoring) {
                model.hooks.bringForward(hook, id);
            }
            react(model.hooks.called(hook, id, value));
        });
    }

    private void heard(String what, long id, Object... details) {
        trial.within(Trial.Scope.LISTENER, () -> {
            Model.News news = new Model.News(what, id, List.of(details));
            trial.note(news);
            trial.agenda.advanceToNews();
            requireEqual(news, model.owedNews.remove(), "the next news", "the listener");
            react(model.byId.get(id));
        });
    }

    private void react(@Nullable ModelEntity entity) {
        if (entity != null) {
            trial.comparison.checkById(entity);
        }
        requireEqual(trial.world.isRestoring(), model.restoring, "isRestoring", "the world");
        if (model.restoring) {
            whileRestoring.operate();
        } else if (dice.oneIn(4)) {
            trial.operateNested(entity);
        }
        if (trial.agenda.mayCallbackThrow() && dice.oneIn(20)) {
            trial.note("throw");
            throw trial.agenda.abortFromCallback();
        }
    }

    private final class Listener implements WorldListener {
        @Override
        public void spawned(long entity) {
            heard("spawned", entity);
        }

        @Override
        public void destroying(long entity) {
            heard("destroying", entity);
        }

        @Override
        public void parentChanged(long entity, long oldParent, long newParent) {
            heard("parent", entity, oldParent, newParent);
        }

        @Override
        public void detached(long entity) {
            heard("detached", entity);
        }

        @Override
        public void attached(long entity) {
            heard("attached", entity);
        }

        @Override
        public void markerChanged(long entity, Class<?> type, boolean present) {
            heard("marker", entity, type, present);
        }

        @Override
        public void tagChanged(long entity, String tag, boolean present) {
            heard("tag", entity, tag, present);
        }

        @Override
        public void flagChanged(long entity, int flag, boolean present) {
            heard("flag", entity, flag, present);
        }

        @Override
        public void stateChanged(long entity, int oldState, int newState) {
            heard("state", entity, oldState, newState);
        }

        @Override
        public void cleared() {
            heard("cleared", Entity.NONE);
        }

        @Override
        public void restored() {
            heard("restored", Entity.NONE);
        }
    }
}
