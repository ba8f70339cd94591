package dev.phalanx.scene.model;

import dev.phalanx.ecs.Entity;
import dev.phalanx.scene.GameObject;
import dev.phalanx.scene.Lifecycle;
import java.util.Collections;
import java.util.HashSet;
import java.util.Set;

/** One life of an actor as its calls tell it, which takes only those that may come next. */
final class Role {
    enum Stage {
        QUEUED,
        BEGUN,
        AWAKE,
        ASLEEP,
        ENDING_AWAKE,
        ENDING,
        OVER
    }

    final Actor actor;
    final GameObject owner;
    final Set<Object> heard = new HashSet<>();
    Stage stage = Stage.QUEUED;

    /** How many calls have changed its stage. */
    int changes;

    int updates;

    /** How many of its {@code onAttach} calls are under way. */
    int attaching;

    /** Whether its owner and the ancestors have been given their seniority. */
    boolean placed;

    /** Whether something other than its owner's death may have ended it. */
    boolean dismissed;

    Role(Actor actor, GameObject owner) {
        this.actor = actor;
        this.owner = owner;
    }

    /** Tells whether the call was legal. */
    boolean take(String call) {
        Stage next = switch (stage + " " + call) {
            case "QUEUED init" -> Stage.BEGUN;
            case "BEGUN attach", "ASLEEP attach", "AWAKE update", "AWAKE fixed", "AWAKE message" -> Stage.AWAKE;
            case "AWAKE detach" -> Stage.ASLEEP;
            case "AWAKE finish" -> Stage.ENDING_AWAKE;
            case "BEGUN finish", "ASLEEP finish", "ENDING_AWAKE detach" -> Stage.ENDING;
            case "ENDING remove" -> Stage.OVER;
            default -> null;
        };
        if (next != null && next != stage) {
            stage = next;
            changes++;
        }
        return next != null;
    }

    /** Whether its calls, its state and its owner agree, between edits. */
    boolean isAtRest() {
        Lifecycle state = actor.role == this ? actor.lifecycle() : Lifecycle.FINISHED;
        if (state == Lifecycle.FINISHED) {
            return (stage == Stage.QUEUED || stage == Stage.OVER) && (dismissed || !owner.isAlive());
        }
        return owner.isAlive()
                && actor.owner().equals(owner)
                && Collections.frequency(owner.behaviours(), actor) == 1
                && switch (stage) {
                    case QUEUED -> state == Lifecycle.NEW;
                    case AWAKE -> state == Lifecycle.RUNNING && owner.isAttached();
                    case BEGUN, ASLEEP -> state == Lifecycle.DETACHED && !owner.isAttached();
                    default -> false;
                };
    }

    boolean isCurrent() {
        return actor.role == this && actor.hasOwner();
    }

    @Override
    public String toString() {
        return actor.name() + "@" + Entity.slot(owner.id()) + " " + stage;
    }
}
