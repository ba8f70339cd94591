package game

import dev.phalanx.ecs.Aspect
import dev.phalanx.ecs.Each
import dev.phalanx.ecs.EntityId
import dev.phalanx.ecs.EntitySystem
import dev.phalanx.ecs.Phase
import dev.phalanx.ecs.World
import dev.phalanx.save.SaveFormat
import dev.phalanx.spatial.SpatialTypes
import dev.phalanx.spatial.Transform
import java.nio.file.Path

@JvmRecord
data class Lift(val speed: Float, val floor: Int, val name: String, val isOpen: Boolean, @EntityId val rider: Long)

@JvmRecord
private data class Wear(val metres: Double)

private data class Ticket(@EntityId val holder: Long)

private fun refused(words: String, action: () -> Unit) {
    val message = runCatching(action).exceptionOrNull()?.message
    check(message != null && words in message) { "expected \"$words\", but got $message" }
}

private fun worn(wear: Wear, lift: Lift) = Wear(wear.metres + lift.speed)

/** Names fields and components in each way that Kotlin has, and throws if a value comes out wrong. */
fun main() {
    val world = World.builder().fixedStep(1f).build()
    val rider = world.spawn()
    val lift = world.spawn(Transform.at(0f, 0f), Lift(2f, 0, "A", false, rider), Wear(0.0))
    world.addSystem(Phase.FIXED, "fields") { context ->
        val lifts = context.write(Lift::class.java)
        val speed = lifts.floatField(Lift::speed)
        val floor = lifts.intField(Lift::floor)
        val name = lifts.refField(Lift::name)
        val open = lifts.booleanField(Lift::isOpen)
        val metres = context.write(Wear::class.java).doubleField(Wear::metres)
        val x = context.write(Transform::class.java).floatField(Transform::x)
        val all = context.query(Aspect.all(Lift::class.java, Wear::class.java, Transform::class.java))
        EntitySystem {
            all.forEach { row ->
                speed.add(row, 1f)
                floor.add(row, 4)
                name.set(row, "B")
                open.set(row, true)
                metres.add(row, 0.5)
                x.add(row, 7f)
            }
        }
    }
    world.addSystem(Phase.FIXED, "rise", Each.update { t: Transform, l: Lift, delta: Float ->
        t.movedBy(0f, l.speed * delta)
    })
    world.addSystem(Phase.FIXED, "wear", Each.update(::worn))
    world.addSystem(Phase.FIXED, "climb", Each.update { l: Lift -> l.copy(floor = l.floor + 1) })
    world.step()
    println(world.schedule())

    val format = SaveFormat.builder()
        .include(SpatialTypes.SAVED)
        .type("lift", Lift::class.java)
        .type("wear", Wear::class.java)
        .build()
    val loaded = World.builder().fixedStep(1f).build()
    format.save(world, Path.of("target/lifts.save"))
    format.load(loaded, Path.of("target/lifts.save"))
    val found = listOf(Transform::class, Lift::class, Wear::class).map { loaded.get(lift, it.java) }
    check(found == listOf(Transform.at(7f, 3f), Lift(3f, 5, "B", true, rider), Wear(3.5))) { found }

    // A merged save gets new ids, which a link must follow.
    val merged = format.merge(loaded, Path.of("target/lifts.save"))
    check(loaded.get(merged.idOf(lift), Lift::class.java).rider == merged.idOf(rider)) { "the link is stale" }

    val speed = Lift::speed
    fun x(transform: Transform) = transform.x() * 2
    refused("no accessor") { world.mapper(Lift::class.java).floatField { speed(it) * 2 } }
    refused("no accessor") { world.mapper(Transform::class.java).floatField(::x) }
    refused("@JvmRecord") { world.spawn(Ticket(rider)) }
}
