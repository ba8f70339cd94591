/**
 * Starts, moves and draws particles. It knows the renderer only as any add-on does, through a {@code QuadSink}.
 *
 * <p>An {@code EffectRun} is one playing of an effect, by an entity or by a burst. Its particles are a {@code
 * ParticleGroup}, which is sorted as one. A frame writes nothing to a particle. Its position follows from the exact
 * solution for gravity and drag, and its size, colour, frame and angle from the time that it has left. A particle's
 * random numbers come from its number in its run, so nothing depends on the frame rate.
 */
@NullMarked
package dev.phalanx.render.view.internal.particle;

import org.jspecify.annotations.NullMarked;
