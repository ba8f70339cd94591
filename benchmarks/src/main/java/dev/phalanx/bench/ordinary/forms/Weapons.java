package dev.phalanx.bench.ordinary.forms;

import com.artemis.BaseSystem;
import com.artemis.Component;
import com.artemis.ComponentMapper;
import com.artemis.annotations.All;
import com.artemis.systems.IteratingSystem;
import dev.phalanx.bench.ordinary.common.BareWorld;
import dev.phalanx.bench.ordinary.common.Columns;
import dev.phalanx.bench.ordinary.common.Step;
import dev.phalanx.bench.ordinary.common.Versions;
import dev.phalanx.ecs.Aspect;
import dev.phalanx.ecs.EntitySystem;
import dev.phalanx.ecs.FloatField;
import dev.phalanx.ecs.IntField;
import dev.phalanx.ecs.Mapper;
import dev.phalanx.ecs.Phase;
import dev.phalanx.ecs.Query;
import dev.phalanx.ecs.SystemContext;
import dev.phalanx.ecs.World;
import java.util.List;
import java.util.random.RandomGenerator;

/**
 * Handles and a mapper in fields that are not final, and are assigned by a method. The bare version is the same
 * statements on four arrays.
 */
public final class Weapons implements Versions {
    private static final float RELOAD_SECONDS = 2;

    record Weapon(float interval, int magazine) {}

    public static final class WeaponComponent extends Component {
        public float interval;
        public int magazine;
    }

    record Trigger(float cooldown, int ammo) {}

    public static final class TriggerComponent extends Component {
        public float cooldown;
        public int ammo;
    }

    @Override
    public List<Record> entity(int number, int count, RandomGenerator random) {
        Weapon weapon = new Weapon(random.nextFloat(0.3f, 1.5f), random.nextInt(4, 12));
        return List.of(weapon, new Trigger(random.nextFloat(weapon.interval()), random.nextInt(1, weapon.magazine())));
    }

    @Override
    public void phalanx(World world, long[] ids) {
        world.addSystem(Phase.FIXED, context -> new PhalanxSystem().init(context));
    }

    @SuppressWarnings("NullAway.Init")
    private static final class PhalanxSystem implements EntitySystem {
        private Mapper<Weapon> weapons;
        private FloatField cooldown;
        private IntField ammo;
        private Query armed;

        PhalanxSystem init(SystemContext context) {
            weapons = context.read(Weapon.class);
            cooldown = context.write(Trigger.class).floatField(Trigger::cooldown);
            ammo = context.write(Trigger.class).intField(Trigger::ammo);
            armed = context.query(Aspect.all(Weapon.class, Trigger.class));
            return this;
        }

        @Override
        public void update(float delta) {
            armed.forEach(row -> {
                cooldown.add(row, -delta);
                if (cooldown.get(row) <= 0) {
                    Weapon weapon = weapons.get(row);
                    ammo.add(row, -1);
                    if (ammo.get(row) == 0) {
                        ammo.set(row, weapon.magazine());
                        cooldown.add(row, RELOAD_SECONDS);
                    } else {
                        cooldown.add(row, weapon.interval());
                    }
                }
            });
        }
    }

    @Override
    public List<BaseSystem> artemis() {
        return List.of(new ArtemisSystem());
    }

    @All({WeaponComponent.class, TriggerComponent.class})
    @SuppressWarnings("NullAway.Init")
    private static final class ArtemisSystem extends IteratingSystem {
        private ComponentMapper<WeaponComponent> mWeapon;
        private ComponentMapper<TriggerComponent> mTrigger;

        @Override
        protected void process(int id) {
            TriggerComponent trigger = mTrigger.get(id);
            trigger.cooldown -= world.getDelta();
            if (trigger.cooldown <= 0) {
                WeaponComponent weapon = mWeapon.get(id);
                trigger.ammo--;
                if (trigger.ammo == 0) {
                    trigger.ammo = weapon.magazine;
                    trigger.cooldown += RELOAD_SECONDS;
                } else {
                    trigger.cooldown += weapon.interval;
                }
            }
        }
    }

    @Override
    public Step bare(BareWorld world) {
        Columns all = world.all();
        int size = all.size;
        float[] interval = all.floats("Weapon.interval");
        int[] magazine = all.ints("Weapon.magazine");
        float[] cooldown = all.floats("Trigger.cooldown");
        int[] ammo = all.ints("Trigger.ammo");
        return delta -> {
            for (int i = 0; i < size; i++) {
                cooldown[i] -= delta;
                if (cooldown[i] <= 0) {
                    ammo[i]--;
                    if (ammo[i] == 0) {
                        ammo[i] = magazine[i];
                        cooldown[i] += RELOAD_SECONDS;
                    } else {
                        cooldown[i] += interval[i];
                    }
                }
            }
        };
    }
}
