/**
 * An archetype entity-component-system: plain records go in, and loops run over primitive arrays.
 *
 * <p>Its aims, in order: never a wrong result, speed, and code that reads well.
 *
 * <ul>
 *   <li>To make and edit entities: {@link dev.phalanx.ecs.World}, {@link dev.phalanx.ecs.Template}.
 *   <li>To find them: {@link dev.phalanx.ecs.Aspect}, {@link dev.phalanx.ecs.Query}.
 *   <li>To read and write them: entire records by {@link dev.phalanx.ecs.Mapper}, hot fields by handles such as
 *       {@link dev.phalanx.ecs.FloatField}, raw arrays by {@link dev.phalanx.ecs.Chunk}.
 *   <li>To react to change: {@link dev.phalanx.ecs.Watch}.
 *   <li>To run game logic: {@link dev.phalanx.ecs.EntitySystem}, {@link dev.phalanx.ecs.Phase}.
 * </ul>
 */
@NullMarked
package dev.phalanx.ecs;

import org.jspecify.annotations.NullMarked;
