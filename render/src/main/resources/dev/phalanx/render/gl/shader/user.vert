// What surrounds the vertex code of a mesh or filter. There are no attributes: the four corners are counted.
uniform vec2 uFrameSize;
uniform vec4 uTint;
uniform float uTime;
uniform mat3x2 phalanxToClip;
uniform vec2 phalanxSize;
// Half the picture's size in pixels if the quad is to be snapped, and else zero.
uniform vec2 phalanxGrid;

out vec2 vUV;

// The corner: from 0 to 1, and in the view's units from its centre.
vec2 aUV;
vec2 aPosition;

#include <snapping.glsl>

// It moves the quad and does not stretch it, since the game's code may put the corners anywhere.
vec2 phalanxToGrid() {
    vec2 scale = phalanxGrid * vec2(1.0, -1.0);
    vec2 u = phalanxToClip[0] * scale * phalanxSize.x / 2.0;
    vec2 v = phalanxToClip[1] * scale * phalanxSize.y / 2.0;
    vec2 center = phalanxToClip[2] * scale + phalanxGrid;
    vec2 reach = abs(u) + abs(v);
    vec4 covered = phalanxCovered(vec2(0.0), center, reach);
    vec2 shift = covered.xy - (center - reach) - PHALANX_BIAS;
    bvec2 fits = lessThan(abs(covered.zw - 2.0 * reach), vec2(PHALANX_BIAS));
    return phalanxGrid.x > 0.0 && phalanxIsAligned(u, v) ? mix(vec2(0.0), shift / scale, fits) : vec2(0.0);
}

vec4 project(vec2 position) {
    return vec4(phalanxToClip * vec3(position, 1.0) + phalanxToGrid(), 0.0, 1.0);
}

#define main phalanxMain
#include <code>
#undef main

void main() {
    aUV = vec2(gl_VertexID & 1, gl_VertexID >> 1);
    aPosition = (aUV - 0.5) * phalanxSize;
    vUV = aUV;
    phalanxMain();
}
