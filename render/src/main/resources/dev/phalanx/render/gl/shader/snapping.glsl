// Puts crisp pictures on the grid of pixels. Off it, a pixel's centre can lie just between two texels, and rounding
// errors then show one of them twice and the other never. Positions are in pixels from the top left.

// A snapped picture lies this far off the grid, so that no tie is left at a scale such as 1.5 either.
const float PHALANX_BIAS = 1.0 / 64.0;

// Whether a box with these half axes has its sides along those of the screen.
bool phalanxIsAligned(vec2 u, vec2 v) {
    return min(abs(u.y) + abs(v.x), abs(u.x) + abs(v.y)) < 1.0 / 512.0;
}

// An edge on the centres of pixels goes left and down, as Mesa's does. The margin is for rounding errors.
const vec2 PHALANX_TIE = vec2(-1.0, 1.0) / 512.0;

// The corner of a pixel that is nearest to a point, which is given as a sum.
vec2 phalanxEdge(vec2 bulk, vec2 rest) {
    return floor(bulk) + ceil(fract(bulk) + rest - 0.5 + PHALANX_TIE);
}

// The corner and the size of the pixels whose centres a box covers. Its centre is given as a sum, and neighbouring
// tiles, which have the same rest, are rounded alike.
vec4 phalanxCovered(vec2 bulk, vec2 rest, vec2 reach) {
    vec2 center = fract(bulk) + rest - 0.5 + PHALANX_TIE;
    vec2 first = ceil(center - reach);
    vec2 whole = round(2.0 * reach);
    bvec2 isWhole = lessThan(abs(2.0 * reach - whole), whole * 2e-6);
    return vec4(floor(bulk) + first, mix(ceil(center + reach) - first, whole, isWhole));
}
