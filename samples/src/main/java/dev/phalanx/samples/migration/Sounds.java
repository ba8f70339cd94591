package dev.phalanx.samples.migration;

import com.artemis.Aspect;
import com.artemis.ComponentMapper;
import com.artemis.EntitySubscription.SubscriptionListener;
import com.artemis.utils.IntBag;
import dev.phalanx.audio.Audio;
import dev.phalanx.audio.Sound;
import dev.phalanx.ecs.EntitySystem;
import dev.phalanx.engine.Engine;
import dev.phalanx.samples.common.SoundBank;
import dev.phalanx.samples.common.Synth;
import dev.phalanx.samples.migration.old.Components.Body;
import dev.phalanx.samples.migration.old.Components.Kind;
import dev.phalanx.samples.migration.old.Components.Position;
import dev.phalanx.samples.migration.old.Session;
import dev.phalanx.samples.migration.old.Session.State;

/** Gives the old game sound without changing it, by listening for its new bodies and following its session. */
final class Sounds implements EntitySystem, SubscriptionListener {
    private static final SoundBank BANK = new SoundBank();
    private static final Sound SHOT =
            BANK.add("shot", Synth.blip(0.1, 1400, 500)).withVolume(0.4f);
    private static final Sound BLAST = BANK.add("blast", Synth.burst(0.5, 350)).withVolume(0.7f);
    private static final Sound THRUST = BANK.add("thrust", Synth.rush(120)).withVolume(0.5f);
    private static final Sound WON = BANK.add("won", Synth.tune(0.12, "G4 B4 D5 G5 - - -"));
    private static final Sound LOST = BANK.add("lost", Synth.blip(1, 330, 40));
    private static final Sound PULSE = BANK.add("pulse", Synth.tune(0.35, "G2 . F#2 ."));

    private final Audio audio;
    private final Session session;
    private final ComponentMapper<Body> bodies;
    private final ComponentMapper<Position> positions;
    private State heard = State.TITLE;
    private long thrust;

    Sounds(Engine engine, com.artemis.World artemis, Session session) {
        this.session = session;
        audio = BANK.install(engine);
        bodies = artemis.getMapper(Body.class);
        positions = artemis.getMapper(Position.class);
        artemis.getAspectSubscriptionManager()
                .get(Aspect.all(Body.class).all(Position.class))
                .addSubscriptionListener(this);
    }

    @Override
    public void inserted(IntBag entities) {
        for (int i = 0; i < entities.size(); i++) {
            Kind kind = bodies.get(entities.get(i)).kind;
            if (kind == Kind.BULLET || kind == Kind.BLAST) {
                Position at = positions.get(entities.get(i));
                audio.playAt(kind == Kind.BULLET ? SHOT : BLAST, at.x, at.y);
            }
        }
    }

    @Override
    public void removed(IntBag entities) {}

    @Override
    public void update(float delta) {
        if (session.state != heard && session.state == State.PLAYING) {
            audio.playMusic(PULSE);
        } else if (session.state != heard) {
            audio.stopMusic(0.2f);
            audio.play(session.state == State.WON ? WON : LOST);
        }
        heard = session.state;
        boolean thrusting = session.thrust && heard == State.PLAYING;
        if (thrusting && thrust == 0) {
            thrust = audio.loop(THRUST);
        } else if (!thrusting) {
            audio.stop(thrust, 0.15f);
            thrust = 0;
        }
    }
}
