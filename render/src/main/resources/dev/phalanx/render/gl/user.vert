// What surrounds the vertex code of a mesh or filter. There are no attributes: the four corners are counted.
uniform vec2 uFrameSize;
uniform vec4 uTint;
uniform float uTime;
uniform mat3x2 phalanxToClip;
uniform vec2 phalanxSize;

out vec2 vUV;

// The corner: from 0 to 1, and in the view's units from its centre.
vec2 aUV;
vec2 aPosition;

vec4 project(vec2 position) {
    return vec4(phalanxToClip * vec3(position, 1.0), 0.0, 1.0);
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
