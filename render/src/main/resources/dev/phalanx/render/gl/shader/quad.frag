// All colours are premultiplied. quad.vert describes the inputs.
uniform sampler2DArray uImages;

in vec2 vPoint;
flat in vec4 vBounds;
in float vPage;
flat in vec4 vColor;
#ifdef DETAILS
flat in vec3 vDetails;
flat in vec4 vSecondColor;
#endif

out vec4 fragColor;

#ifdef SMOOTH
flat in vec4 vStored;
flat in vec4 vPlace;
flat in vec4 vMipmaps;
flat in float vShrinking;

#include <sampling.glsl>

vec4 read(vec2 point) {
    PhalanxPicture picture = PhalanxPicture(vBounds, vPlace.zw, vStored, vec3(vPlace.xy, vPage), vMipmaps);
    return phalanxRead(uImages, picture, point, vShrinking);
}
#else
vec4 read(vec2 point) {
    return textureLod(uImages, vec3(clamp(point, vBounds.xy, vBounds.zw), vPage), 0.0);
}
#endif

vec4 sprite(vec2 point) {
    vec4 color = read(point) * vColor;
#ifdef DETAILS
    color.rgb = color.rgb * (1.0 - vSecondColor.a) + vSecondColor.rgb * color.a;
#endif
    return color;
}

#ifdef SHAPES
flat in vec4 vFrame;
flat in vec4 vFit;
flat in vec2 vSpan;

// Where a point of a nine-slice lies in its frame. Each slice keeps to its own pixels.
vec2 sliced() {
    vec2 borders = vFit.xy + vFit.zw;
    // Borders that do not fit shrink together.
    vec2 scale = min(vSpan / max(borders, 1e-20), 1.0);
    bvec2 first = lessThan(vPoint, vFit.xy * scale);
    bvec2 last = greaterThan(vPoint, vSpan - vFit.zw * scale);
    vec2 end = vFrame.zw - vFit.zw;
    vec2 middle = vFit.xy + (vPoint - vFit.xy * scale) * (end - vFit.xy) / max(vSpan - borders * scale, 1e-6);
    vec2 point = mix(min(max(middle, vFit.xy + 0.5), end - 0.5), min(vPoint / scale, vFit.xy - 0.5), first);
    return mix(point, max(vFrame.zw - (vSpan - vPoint) / scale, end + 0.5), last);
}

vec2 fitted() {
    vec2 point = vDetails.z == -1.0 ? mod(vPoint - vFit.xy, vFrame.zw) : sliced();
#ifdef SMOOTH
    return vFrame.xy + point;
#else
    return (vFrame.xy + point) / vec2(textureSize(uImages, 0).xy);
#endif
}

// Whether a point is in the shape after its edge has been moved outwards by some distance.
bool isInside(vec2 point, float grown, bool ellipse) {
    vec2 size = vBounds.xy + grown;
    float radius = vDetails.x > 0.0 ? max(vDetails.x + grown, 0.0) : 0.0;
    vec2 radii = ellipse ? size : vec2(radius);
    vec2 intoCorner = max(abs(point) - size + radii, 0.0) / max(radii, 1e-20);
    return min(size.x, size.y) > 0.0 && dot(intoCorner, intoCorner) <= 1.0;
}

vec4 shape(vec2 right, vec2 down) {
    int kind = int(vDetails.z);
    bool ellipse = (kind & 2) != 0;
    // The rasteriser has decided a sharp rectangle's outer edge, by the rule that keeps neighbours seamless.
    bool covered = (!ellipse && vDetails.x == 0.0) || isInside(vPoint, vBounds.w, ellipse);
    bool filled = vBounds.w == 0.0 || isInside(vPoint, 0.0, ellipse);
    bool stroked = vBounds.z < vBounds.w && !isInside(vPoint, vBounds.z, ellipse);
    if ((kind & 4) != 0) {
        // A hairline: the pixels that have a neighbour outside.
        stroked = !(isInside(vPoint + right, 0.0, ellipse) && isInside(vPoint - right, 0.0, ellipse)
            && isInside(vPoint + down, 0.0, ellipse) && isInside(vPoint - down, 0.0, ellipse));
    }
    vec4 fill = covered && filled ? vColor : vec4(0.0);
    vec4 stroke = covered && stroked ? vSecondColor : vec4(0.0);
    return stroke + fill * (1.0 - stroke.a);
}
#endif

void main() {
#ifdef SHAPES
    vec2 right = dFdx(vPoint);
    vec2 down = dFdy(vPoint);
    fragColor = vDetails.z <= 0.0 ? sprite(vDetails.z == 0.0 ? vPoint : fitted()) : shape(right, down);
#else
    fragColor = sprite(vPoint);
#endif
#ifdef DETAILS
    // With premultiplied blending, a colour without alpha adds.
    fragColor.a *= vDetails.y;
#endif
}
