/**
 * Starts, moves and draws particles. It knows the renderer only as any add-on does, through a {@code QuadSink}.
 *
 * <p>An {@code EffectRun} is one playing of an effect, by an entity or by a burst. Its particles are a {@code
 * ParticleGroup}, which is sorted as one. Only positions and velocities are written in each frame, by the exact
 * solution for gravity and drag. Size, colour, frame and angle follow from the time that a particle has left. A
 * particle's random numbers come from its number in its run, so nothing depends on the frame rate.
 */
@NullMarked
package dev.phalanx.render.view.internal.particle;

import org.jspecify.annotations.NullMarked;
