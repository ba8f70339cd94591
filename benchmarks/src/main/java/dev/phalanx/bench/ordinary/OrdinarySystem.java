package dev.phalanx.bench.ordinary;

import dev.phalanx.bench.ordinary.common.Versions;
import dev.phalanx.bench.ordinary.forms.Drift;
import dev.phalanx.bench.ordinary.forms.Fade;
import dev.phalanx.bench.ordinary.forms.Lamps;
import dev.phalanx.bench.ordinary.forms.Pickups;
import dev.phalanx.bench.ordinary.forms.Platformer;
import dev.phalanx.bench.ordinary.forms.Poison;
import dev.phalanx.bench.ordinary.forms.Power;
import dev.phalanx.bench.ordinary.forms.Spin;
import dev.phalanx.bench.ordinary.forms.Swarm;
import dev.phalanx.bench.ordinary.forms.Weapons;
import dev.phalanx.bench.ordinary.handles.Animation;
import dev.phalanx.bench.ordinary.handles.Bounce;
import dev.phalanx.bench.ordinary.handles.Census;
import dev.phalanx.bench.ordinary.handles.Centre;
import dev.phalanx.bench.ordinary.handles.Cloth;
import dev.phalanx.bench.ordinary.handles.Crops;
import dev.phalanx.bench.ordinary.handles.Follow;
import dev.phalanx.bench.ordinary.handles.Guards;
import dev.phalanx.bench.ordinary.handles.Levels;
import dev.phalanx.bench.ordinary.handles.March;
import dev.phalanx.bench.ordinary.handles.Orbit;
import dev.phalanx.bench.ordinary.handles.Vehicles;
import dev.phalanx.bench.ordinary.handles.Wander;
import dev.phalanx.bench.ordinary.records.Debris;
import dev.phalanx.bench.ordinary.records.Hazard;
import dev.phalanx.bench.ordinary.records.Hitboxes;
import dev.phalanx.bench.ordinary.records.Homing;
import dev.phalanx.bench.ordinary.records.Scroll;
import dev.phalanx.bench.ordinary.records.Ships;
import dev.phalanx.bench.ordinary.records.Sprint;
import dev.phalanx.bench.ordinary.structure.Bursts;
import dev.phalanx.bench.ordinary.structure.Fireworks;
import dev.phalanx.bench.ordinary.structure.Hits;
import dev.phalanx.bench.ordinary.structure.Statuses;
import dev.phalanx.bench.ordinary.structure.Turrets;
import dev.phalanx.bench.ordinary.tables.Village;
import java.util.Locale;
import java.util.function.Supplier;

/** The systems of the workload. A new one needs a class that implements {@link Versions}, and a line here. */
@SuppressWarnings("ImmutableEnumChecker") // the suppliers are constructors
public enum OrdinarySystem {
    ORBIT(Kind.ROWS, Orbit::new),
    BOUNCE(Kind.ROWS, Bounce::new),
    VEHICLES(Kind.ROWS, Vehicles::new),
    GUARDS(Kind.ROWS, Guards::new),
    ANIMATION(Kind.ROWS, Animation::new),
    MARCH(Kind.ROWS, March::new),
    FOLLOW(Kind.ROWS, Follow::new),
    LEVELS(Kind.ROWS, Levels::new),
    CROPS(Kind.ROWS, Crops::new),
    WANDER(Kind.ROWS, Wander::new),
    CLOTH(Kind.ROWS, Cloth::new),
    CENSUS(Kind.ROWS, Census::new),
    CENTRE(Kind.ROWS, Centre::new),
    WEAPONS(Kind.ROWS, Weapons::new),
    PLATFORMER(Kind.ROWS, Platformer::new),
    PICKUPS(Kind.ROWS, Pickups::new),
    SPIN(Kind.ROWS, Spin::new),
    FADE(Kind.ROWS, Fade::new),
    POWER(Kind.ROWS, Power::new),
    SWARM(Kind.ROWS, Swarm::new),
    LAMPS(Kind.ROWS, Lamps::new),
    DRIFT(Kind.ROWS, Drift::new),
    POISON(Kind.ROWS, Poison::new),
    SCROLL(Kind.ROWS, Scroll::new),
    SHIPS(Kind.ROWS, Ships::new),
    HOMING(Kind.ROWS, Homing::new),
    DEBRIS(Kind.ROWS, Debris::new),
    HITBOXES(Kind.ROWS, Hitboxes::new),
    HAZARD(Kind.ROWS, Hazard::new),
    SPRINT(Kind.ROWS, Sprint::new),
    VILLAGE(Kind.ROWS, Village::new),
    FIREWORKS(Kind.OTHER, Fireworks::new),
    STATUSES(Kind.OTHER, Statuses::new),
    TURRETS(Kind.OTHER, Turrets::new),
    HITS(Kind.OTHER, Hits::new),
    BURSTS(Kind.OTHER, Bursts::new);

    private enum Kind {
        /** A loop over rows, which is judged against bare arrays. */
        ROWS,
        /** Edits of structure, a hierarchy, or access by id outside a loop. */
        OTHER
    }

    private final Kind kind;
    private final Supplier<Versions> versions;

    OrdinarySystem(Kind kind, Supplier<Versions> versions) {
        this.kind = kind;
        this.versions = versions;
    }

    /** Its name in a report and on the command line. */
    public String label() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    public boolean isLoopOverRows() {
        return kind == Kind.ROWS;
    }

    Versions newVersions() {
        return versions.get();
    }
}
