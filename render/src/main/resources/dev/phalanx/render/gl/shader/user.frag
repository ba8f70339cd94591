// What surrounds the fragment code of a mesh or filter. All colours are premultiplied.
uniform vec2 uFrameSize;
uniform vec4 uTint;
uniform float uTime;
// The factors on the colour and on the alpha.
uniform vec2 phalanxFade;
// For a mesh: the two corners of the stored pixels; their corner and layer in the array, and 1 if they are smooth; the
// same of their mipmaps, with their number; the frame's corner and the picture's size. For a filter: see filters.frag.
uniform vec4 phalanxDetails[4];

in vec2 vUV;
out vec4 fragColor;

#ifdef PHALANX_FILTER
uniform sampler2D phalanxImage;

vec4 image(vec2 uv) {
    return textureLod(phalanxImage, vec2(uv.x, 1.0 - uv.y), 0.0);
}
#else
uniform sampler2DArray phalanxImage;

#include <sampling.glsl>

float phalanxShrinking;

vec4 image(vec2 uv) {
    vec2 corner = phalanxDetails[3].xy;
    vec4 frame = vec4(corner, corner + uFrameSize);
    PhalanxPicture picture =
        PhalanxPicture(frame, phalanxDetails[3].zw, phalanxDetails[0], phalanxDetails[1].xyz, phalanxDetails[2]);
    return phalanxRead(phalanxImage, picture, corner + uv * uFrameSize, phalanxShrinking);
}
#endif

#define main phalanxMain
#include <code>
#undef main

void main() {
#ifndef PHALANX_FILTER
    // Here, since derivatives are undefined in the branches of the game's code.
    vec2 phalanxSteps = vec2(length(dFdx(vUV) * uFrameSize), length(dFdy(vUV) * uFrameSize));
    phalanxShrinking = max(max(phalanxSteps.x, phalanxSteps.y), 1.0) * phalanxDetails[1].w;
#endif
    fragColor = vec4(0.0);
    phalanxMain();
    fragColor = clamp(fragColor, 0.0, 1.0) * phalanxFade.xxxy;
}
