package dev.phalanx.samples.duel;

import dev.phalanx.audio.Audio;
import dev.phalanx.audio.Sound;
import dev.phalanx.ecs.EntitySystem;
import dev.phalanx.ecs.Inbox;
import dev.phalanx.ecs.Mapper;
import dev.phalanx.ecs.SystemContext;
import dev.phalanx.samples.common.SoundBank;
import dev.phalanx.samples.common.Synth;
import dev.phalanx.samples.duel.Arena.Ended;
import dev.phalanx.samples.duel.Arena.Gun;
import dev.phalanx.samples.duel.Arena.Hit;
import dev.phalanx.samples.duel.Arena.Shield;

/**
 * The sounds of one side, on its half of the speakers. Its world is not the engine's, so the audio knows nothing of its
 * rollbacks. What the pilot does is heard at once, since that is never predicted, and a hit only when it is confirmed.
 */
final class Sounds implements EntitySystem {
    static final SoundBank BANK = new SoundBank();
    static final Sound THEME = BANK.add(
                    "theme", Synth.tune(0.16, "E2 E2 E3 E2 E2 D3 E2 G2", "B3 - - . E4 - - . D4 - - . G4 - F#4 -"))
            .withVolume(0.3f);

    private static final Sound SHOT =
            BANK.add("shot", Synth.blip(0.12, 900, 300)).withVolume(0.5f);
    private static final Sound PARRY =
            BANK.add("parry", Synth.blip(0.25, 200, 700)).withVolume(0.5f);
    private static final Sound HIT = BANK.add("hit", Synth.burst(0.4, 700));
    private static final Sound WON = BANK.add("won", Synth.tune(0.11, ". . . E4 G#4 B4 E5 - - -"));

    private final Audio audio;
    private final Side side;
    private final float pan;
    private final Inbox<Hit> hits;
    private final Inbox<Ended> ends;
    private final Mapper<Gun> guns;
    private final Mapper<Shield> shields;
    private int reload;
    private int recharge;

    Sounds(SystemContext context, Audio audio, Side side) {
        this.audio = audio;
        this.side = side;
        pan = side.number == 0 ? -0.6f : 0.6f;
        hits = context.confirmedInbox(Hit.class);
        ends = context.confirmedInbox(Ended.class);
        guns = context.read(Gun.class);
        shields = context.read(Shield.class);
    }

    @Override
    public void update(float delta) {
        hits.forEach(hit -> playIf(hit.side() == side.number, HIT));
        ends.forEach(end -> playIf(end.winner() == side.number, WON));
        int nextReload = guns.get(side.arena.ship(side.number)).reload();
        int nextRecharge = shields.get(side.arena.ship(side.number)).recharge();
        playIf(nextReload > reload, SHOT);
        playIf(nextRecharge > recharge, PARRY);
        reload = nextReload;
        recharge = nextRecharge;
    }

    private void playIf(boolean happened, Sound sound) {
        if (happened) {
            audio.play(sound.withPan(pan));
        }
    }
}
