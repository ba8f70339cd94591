// There are no vertex attributes: each corner looks up its quad. Quads.java describes the layout and the flags.
uniform usamplerBuffer uQuads;
// Per picture: its corner and page in 12, 12 and 8 bits, its size, and the corner and size of the part that is stored.
uniform usamplerBuffer uPlacements;
// Per picture: the corner and page of its mipmaps, and their number.
uniform usamplerBuffer uMipmaps;
uniform sampler2DArray uImages;
uniform vec4 uLayerViews[MAX_LAYERS];
// The pixels per virtual unit, and half the picture's size in pixels.
uniform vec4 uPixels;
// From pixels to clip space.
uniform vec2 uToClip;
// Not with antialiasing, which shows where between two pixels an edge lies.
uniform bool uSnaps;
// Where the first quad is, and how far apart they are.
uniform ivec2 uTexels;

// For a sprite, a texture position and the box that it is kept in. For a shape, a position in the shape's own
// space, then its half size and the stroke's two distances.
out vec2 vPoint;
flat out vec4 vBounds;
// Not flat, so that it can share a slot with the point. The sampler rounds it.
out float vPage;
flat out vec4 vColor;
#ifdef DETAILS
// The corner radius, 1 or 0 for whether alpha is written, and the flags of a shape, or -1 for a tiled sprite and -2
// for a sliced one.
flat out vec3 vDetails;
// The flash, or the stroke.
flat out vec4 vSecondColor;
#endif
#ifdef SHAPES
// For a tiled or sliced sprite, whose point is in its own units from its corner: the frame's corner and size in texels,
// and the offset or the borders (left, top, right, bottom), and its size as drawn.
flat out vec4 vFrame;
flat out vec4 vFit;
flat out vec2 vSpan;
#endif
#ifdef SMOOTH
// For sampling.glsl. The point and the box are then in its texels, and the box is the frame.
flat out vec4 vStored;
// The corner in the array, and the size of the untrimmed picture.
flat out vec4 vPlace;
flat out vec4 vMipmaps;
flat out float vShrinking;
#endif

#include <snapping.glsl>

vec4 premultiplied(uint rgba) {
    vec4 color = vec4(ivec4((uvec4(rgba) >> uvec4(24u, 16u, 8u, 0u)) & 255u)) / 255.0;
    return vec4(color.rgb * color.a, color.a);
}

vec2 halves(uint both) {
    return vec2(ivec2(both & 65535u, both >> 16u));
}

// From a layer's units to pixels.
vec2 toPixels(vec4 view, vec2 offset) {
    return vec2(dot(view.zw, offset), view.z * offset.y - view.w * offset.x) * uPixels.xy;
}

const uint LAYER = 63u;
const uint RECTANGLE = 64u;
const uint SHAPE = 192u;
const uint FITTED = 256u;
const uint ADD = 512u;
const uint SECOND_ENTRY = 8192u;
const uint SMOOTHED = 16384u;
const uint JOINED = 0x80000000u;

void main() {
    int texel = uTexels.x + uTexels.y * (gl_VertexID >> 2);
    uvec4 first = texelFetch(uQuads, texel);
    uvec4 second = texelFetch(uQuads, texel + 1);
    uint flags = second.w;
#ifdef DETAILS
    bool detailed = (flags & SECOND_ENTRY) != 0u;
    uvec4 third = detailed ? texelFetch(uQuads, texel + 2) : uvec4(0u);
    vSecondColor = premultiplied(third.z);
#else
    bool detailed = false;
    uvec4 third = uvec4(0u);
#endif
    vec2 corner = vec2(gl_VertexID & 1, (gl_VertexID >> 1) & 1) * 2.0 - 1.0;

    bool crisp = (flags & SMOOTHED) == 0u;
#ifdef SHAPES
    uvec4 fourth = detailed ? texelFetch(uQuads, texel + 3) : uvec4(0u);
    // A plain rectangle covers the same pixels either way. Snapped, it meets a sprite on any driver.
    bool plainRectangle = (flags & (SHAPE | FITTED)) == RECTANGLE && uintBitsToFloat(fourth.xyz) == vec3(0.0);
    crisp = (flags & SHAPE) == 0u ? crisp : plainRectangle;
#endif

    // The camera's position goes first, so that a far-off scene keeps its precision.
    vec4 view = uLayerViews[flags & LAYER];
    vec2 center = uintBitsToFloat(first.xy);
    vec2 bulk = toPixels(view, floor(center) - floor(view.xy));
    vec2 rest = toPixels(view, fract(center) - fract(view.xy));
    vec2 u = toPixels(view, uintBitsToFloat(first.zw));
    vec2 v = toPixels(view, uintBitsToFloat(second.xy));
    vec2 toCorner = corner.x * u + corner.y * v;
    vec4 covered = phalanxCovered(bulk, rest + uPixels.zw, abs(u) + abs(v));
    bool snapped = uSnaps && crisp && phalanxIsAligned(u, v);
    vec2 onGrid = covered.xy + covered.zw * step(0.0, toCorner) - uPixels.zw - PHALANX_BIAS;
    vec2 position = snapped ? onGrid : bulk + rest + toCorner;
#ifdef DETAILS
    if (third.x >= JOINED && (flags & SHAPE) == 0u) {
        // This sum is exact, so all tiles that share a corner put it in the same place.
        vec2 point = center + corner.x * uintBitsToFloat(first.zw) + corner.y * uintBitsToFloat(second.xy);
        bulk = toPixels(view, floor(point) - floor(view.xy));
        rest = toPixels(view, fract(point) - fract(view.xy));
        position = snapped ? phalanxEdge(bulk, rest + uPixels.zw) - uPixels.zw - PHALANX_BIAS : bulk + rest;
    }
#endif
    gl_Position = vec4(position * uToClip, 0.0, 1.0);

    float writesAlpha = (flags & ADD) == 0u ? 1.0 : 0.0;
    vColor = premultiplied(second.z);
#ifdef DETAILS
    vDetails = vec3(0.0, writesAlpha, 0.0);
#else
    vColor.a *= writesAlpha;
#endif

#ifdef SHAPES
    if ((flags & SHAPE) != 0u) {
        vBounds = uintBitsToFloat(uvec4(third.xy, fourth.yz));
        vPoint = corner * (vBounds.xy + vBounds.w);
        vPage = 0.0;
        vDetails = vec3(uintBitsToFloat(fourth.x), writesAlpha, float((flags >> 6u) & 7u));
        return;
    }
#endif

    uvec4 placement = texelFetch(uPlacements, int(flags >> 15u));
    vec2 stored = vec2(ivec2(placement.x & 4095u, (placement.x >> 12u) & 4095u));
    vec2 origin = halves(third.x & ~JOINED);
    vec2 size = halves(detailed ? third.y : placement.y);
    vPage = float(placement.x >> 24u);
#ifdef SMOOTH
    vPoint = origin + size * (0.5 + 0.5 * corner);
    vBounds = vec4(origin, origin + size);
    vStored = vec4(halves(placement.z), halves(placement.z) + halves(placement.w));
    vPlace = vec4(stored, halves(placement.y));
    vMipmaps = vec4(texelFetch(uMipmaps, int(flags >> 15u)));
#else
    vec2 pixel = 1.0 / vec2(textureSize(uImages, 0).xy);
    origin += stored - halves(placement.z);
    vPoint = (origin + size * (0.5 + 0.5 * corner)) * pixel;
    // Sampling stays between the centres of the frame's outer pixels, so no neighbour bleeds in at any zoom. Of a
    // trimmed picture it stays in what is stored, whose transparent rim stands for the rest.
    vec4 inner = vec4(origin + 0.5, origin + size - 0.5);
    vBounds = clamp(inner, stored.xyxy + 0.5, (stored + halves(placement.w)).xyxy - 0.5) * pixel.xyxy;
#endif

    vec2 sides = 2.0 * vec2(length(u), length(v));
    vec2 texelsPerPixel = size / sides;
#ifdef SHAPES
    if ((flags & FITTED) != 0u) {
        vFrame = vec4(origin, size);
        vSpan = uintBitsToFloat(fourth.zw);
        texelsPerPixel = vSpan / sides;
        vec2 offset = uintBitsToFloat(fourth.xy);
        if (snapped) {
            // Borders and repeats keep their scale, and begin on whole pixels.
            vSpan = (abs(u.x) > abs(u.y) ? covered.zw : covered.wz) * texelsPerPixel;
            offset = round(offset / texelsPerPixel) * texelsPerPixel;
        }
        vFit = third.w == 1u ? offset.xyxy : vec4(halves(fourth.x), halves(fourth.y)).xzyw;
        vPoint = vSpan * (0.5 + 0.5 * corner);
        vDetails.z = -float(third.w);
    }
#endif
#ifdef SMOOTH
    vShrinking = crisp ? 0.0 : max(texelsPerPixel.x, texelsPerPixel.y);
#endif
}
