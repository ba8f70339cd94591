package dev.phalanx.scene.model;

import dev.phalanx.scene.Behaviour;
import dev.phalanx.scene.Message;

/** Hands each of its calls to the play. */
final class Actor extends Behaviour {
    Role role;

    private final Play play;

    Actor(Play play, String name) {
        super(name);
        this.play = play;
        fixedFrequency(4);
    }

    @Override
    protected void onInit() {
        play.noteSeniority();
        subscribe(Play.Cue.class);
        if (play.random.nextInt(3) == 0) {
            subscribe(Object.class);
        }
        play.called(role, "init");
    }

    @Override
    protected void onAttach() {
        play.called(role, "attach");
    }

    @Override
    protected void onUpdate(float delta) {
        if (delta > 0) {
            role.updates++;
            play.updated.add(role);
        }
        play.called(role, "update");
    }

    @Override
    protected void onFixedUpdate(float delta) {
        play.called(role, "fixed");
    }

    @Override
    protected void onMessage(Message<?> message) {
        play.check(role.heard.add(message) && message.sender() != this, role + " wrongly got " + message);
        play.called(role, "message");
    }

    @Override
    protected void onDetach() {
        play.called(role, "detach");
    }

    @Override
    protected void onFinish() {
        play.called(role, "finish");
    }

    @Override
    protected void onRemove() {
        play.called(role, "remove");
    }
}
