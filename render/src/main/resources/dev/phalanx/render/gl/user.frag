// What surrounds the fragment code of a mesh or filter. All colours are premultiplied.
uniform vec2 uFrameSize;
uniform vec4 uTint;
uniform float uTime;
// The factors on the colour and on the alpha.
uniform vec2 phalanxFade;
// For a mesh: the stored pixels' corner as seen from the frame's, and their size; then their corner on a page, and which.
// For a filter: see filters.frag.
uniform vec4 phalanxDetails[2];

in vec2 vUV;
out vec4 fragColor;

#ifdef PHALANX_FILTER
uniform sampler2D phalanxImage;

vec4 image(vec2 uv) {
    return textureLod(phalanxImage, vec2(uv.x, 1.0 - uv.y), 0.0);
}
#else
uniform sampler2DArray phalanxImage;

vec4 image(vec2 uv) {
    vec2 point = clamp(uv * uFrameSize, vec2(0.5), uFrameSize - 0.5) - phalanxDetails[0].xy;
    vec2 size = phalanxDetails[0].zw;
    // Sampling stays between the centres of the outer pixels, so no neighbour bleeds in.
    vec2 kept = (clamp(point, vec2(0.5), size - 0.5) + phalanxDetails[1].xy) / vec2(textureSize(phalanxImage, 0).xy);
    bool stored = all(greaterThanEqual(point, vec2(0.0))) && all(lessThan(point, size));
    return stored ? textureLod(phalanxImage, vec3(kept, phalanxDetails[1].z), 0.0) : vec4(0.0);
}
#endif

#define main phalanxMain
#include <code>
#undef main

void main() {
    fragColor = vec4(0.0);
    phalanxMain();
    fragColor = clamp(fragColor, 0.0, 1.0) * phalanxFade.xxxy;
}
