package dev.phalanx.samples.survivors;

import dev.phalanx.ecs.EntitySystem;
import dev.phalanx.ecs.FloatField;
import dev.phalanx.ecs.IntField;
import dev.phalanx.ecs.Resource;
import dev.phalanx.ecs.SystemContext;
import dev.phalanx.ecs.WorldRandom;
import dev.phalanx.input.Input;
import dev.phalanx.samples.survivors.Night.Stage;
import dev.phalanx.samples.survivors.Parts.Hero;
import java.util.ArrayList;
import java.util.List;

/** Takes the night from stage to stage: to a choice of upgrades and back, and to its end. */
final class Progress implements EntitySystem {
    private static final float HEALING = 40;

    private final Input input;
    private final long hero;
    private final Resource<Night> night;
    private final WorldRandom random;
    private final FloatField health;
    private final FloatField survived;
    private final IntField gems;

    Progress(SystemContext context, Input input, long hero) {
        this.input = input;
        this.hero = hero;
        night = context.writeResource(Night.class);
        random = context.random();
        health = context.write(Hero.class).floatField(Hero::health);
        survived = context.write(Hero.class).floatField(Hero::survived);
        gems = context.write(Hero.class).intField(Hero::gems);
    }

    @Override
    public void update(float delta) {
        if (night.get().stage() == Stage.FIGHT) {
            fight(night.get(), delta);
        } else if (night.get().stage() == Stage.CHOICE) {
            choose(night.get());
        }
    }

    private void fight(Night now, float delta) {
        survived.add(hero, delta);
        if (health.get(hero) <= 0) {
            night.set(now.endedAs(Stage.LOST));
        } else if (survived.get(hero) >= Night.SECONDS) {
            night.set(now.endedAs(Stage.WON));
        } else if (gems.get(hero) >= now.gemsForNextLevel()) {
            gems.add(hero, -now.gemsForNextLevel());
            List<Upgrade> offer = new ArrayList<>(List.of(Upgrade.values()));
            while (offer.size() > Controls.CHOICES.size()) {
                offer.remove(random.nextInt(offer.size()));
            }
            night.set(now.offering(offer));
        }
    }

    /** The menu's choice arrives as an action, like all else that the player does to the simulation. */
    private void choose(Night now) {
        for (int i = 0; i < now.offer().size(); i++) {
            if (input.justPressed(hero, Controls.CHOICES.get(i))) {
                Upgrade chosen = now.offer().get(i);
                night.set(now.taking(chosen));
                health.add(hero, chosen == Upgrade.HEART ? HEALING : 0);
                return;
            }
        }
    }
}
