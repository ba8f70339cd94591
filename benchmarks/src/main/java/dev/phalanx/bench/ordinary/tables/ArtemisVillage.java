package dev.phalanx.bench.ordinary.tables;

import com.artemis.Aspect;
import com.artemis.BaseSystem;
import com.artemis.Component;
import com.artemis.ComponentMapper;
import com.artemis.annotations.SkipWire;
import com.artemis.systems.IteratingSystem;
import dev.phalanx.bench.ordinary.common.Parts.PositionComponent;
import dev.phalanx.bench.ordinary.tables.Village.Ability;
import dev.phalanx.bench.ordinary.tables.Village.Gauge;
import java.util.List;

/** The ten systems of one gauge and its ability. */
final class ArtemisVillage {
    private final Class<? extends Gauge> gaugeType;
    private final Class<? extends Ability> abilityType;

    private ArtemisVillage(Class<? extends Gauge> gaugeType, Class<? extends Ability> abilityType) {
        this.gaugeType = gaugeType;
        this.abilityType = abilityType;
    }

    /** A world takes one system of a class, so each of the forty is a subclass of its own. */
    static List<BaseSystem> systems() {
        ArtemisVillage health = new ArtemisVillage(Village.HealthComponent.class, Village.FightComponent.class);
        ArtemisVillage mana = new ArtemisVillage(Village.ManaComponent.class, Village.CastComponent.class);
        ArtemisVillage stamina = new ArtemisVillage(Village.StaminaComponent.class, Village.DashComponent.class);
        ArtemisVillage food = new ArtemisVillage(Village.FoodComponent.class, Village.WorkComponent.class);
        return List.of(
                health.new Tick() {},
                health.new Spend() {},
                health.new Rewind() {},
                health.new Ready() {},
                health.new Regenerate() {},
                health.new Drain() {},
                health.new Cap() {},
                health.new Refill() {},
                health.new Measure() {},
                health.new Ease() {},
                mana.new Tick() {},
                mana.new Spend() {},
                mana.new Rewind() {},
                mana.new Ready() {},
                mana.new Regenerate() {},
                mana.new Drain() {},
                mana.new Cap() {},
                mana.new Refill() {},
                mana.new Measure() {},
                mana.new Ease() {},
                stamina.new Tick() {},
                stamina.new Spend() {},
                stamina.new Rewind() {},
                stamina.new Ready() {},
                stamina.new Regenerate() {},
                stamina.new Drain() {},
                stamina.new Cap() {},
                stamina.new Refill() {},
                stamina.new Measure() {},
                stamina.new Ease() {},
                food.new Tick() {},
                food.new Spend() {},
                food.new Rewind() {},
                food.new Ready() {},
                food.new Regenerate() {},
                food.new Drain() {},
                food.new Cap() {},
                food.new Refill() {},
                food.new Measure() {},
                food.new Ease() {});
    }

    /** The types are not known to the injector, so it fetches the mappers itself. */
    @SuppressWarnings("NullAway.Init")
    private abstract class PairSystem extends IteratingSystem {
        @SkipWire
        ComponentMapper<? extends Gauge> mGauge;

        @SkipWire
        ComponentMapper<? extends Ability> mAbility;

        ComponentMapper<PositionComponent> mPosition;

        PairSystem(List<Class<? extends Component>> types) {
            super(Aspect.all(types));
        }

        @Override
        protected void initialize() {
            mGauge = world.getMapper(gaugeType);
            mAbility = world.getMapper(abilityType);
        }
    }

    private class Tick extends PairSystem {
        Tick() {
            super(List.of(abilityType));
        }

        @Override
        protected void process(int id) {
            mAbility.get(id).left -= world.getDelta();
        }
    }

    private class Spend extends PairSystem {
        Spend() {
            super(List.of(gaugeType, abilityType));
        }

        @Override
        protected void process(int id) {
            if (mAbility.get(id).left <= 0) {
                mGauge.get(id).value -= Village.COST;
            }
        }
    }

    private class Rewind extends PairSystem {
        Rewind() {
            super(List.of(abilityType));
        }

        @Override
        protected void process(int id) {
            Ability ability = mAbility.get(id);
            if (ability.left <= 0) {
                ability.left += ability.period;
            }
        }
    }

    private class Ready extends PairSystem {
        Ready() {
            super(List.of(abilityType));
        }

        @Override
        protected void process(int id) {
            Ability ability = mAbility.get(id);
            ability.readiness = 1 - ability.left / ability.period;
        }
    }

    private class Regenerate extends PairSystem {
        Regenerate() {
            super(List.of(gaugeType));
        }

        @Override
        protected void process(int id) {
            Gauge gauge = mGauge.get(id);
            gauge.value += gauge.rate * world.getDelta();
        }
    }

    private class Drain extends PairSystem {
        Drain() {
            super(List.of(gaugeType, PositionComponent.class));
        }

        @Override
        protected void process(int id) {
            if (mPosition.get(id).x < Village.SWAMP_EDGE) {
                mGauge.get(id).value -= Village.SWAMP_DRAIN * world.getDelta();
            }
        }
    }

    private class Cap extends PairSystem {
        Cap() {
            super(List.of(gaugeType));
        }

        @Override
        protected void process(int id) {
            Gauge gauge = mGauge.get(id);
            gauge.value = Math.min(gauge.value, gauge.max);
        }
    }

    private class Refill extends PairSystem {
        Refill() {
            super(List.of(gaugeType));
        }

        @Override
        protected void process(int id) {
            Gauge gauge = mGauge.get(id);
            if (gauge.value <= 0) {
                gauge.value = gauge.max;
            }
        }
    }

    private class Measure extends PairSystem {
        Measure() {
            super(List.of(gaugeType));
        }

        @Override
        protected void process(int id) {
            Gauge gauge = mGauge.get(id);
            gauge.fill = gauge.value / gauge.max;
        }
    }

    private class Ease extends PairSystem {
        Ease() {
            super(List.of(gaugeType));
        }

        @Override
        protected void process(int id) {
            Gauge gauge = mGauge.get(id);
            gauge.shown += (gauge.fill - gauge.shown) * Village.BAR_EASE * world.getDelta();
        }
    }
}
