/** Works out where entities and the camera are drawn, from transforms, parents, anchors and smoothing. */
@NullMarked
package dev.phalanx.render.pipeline.pose;

import org.jspecify.annotations.NullMarked;
