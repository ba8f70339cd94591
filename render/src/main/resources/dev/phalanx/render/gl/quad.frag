// All colours are premultiplied. quad.vert describes the inputs.
uniform sampler2DArray uImages;

in vec2 vPoint;
flat in vec4 vBounds;
flat in vec3 vDetails;
flat in vec4 vColor;
flat in vec4 vSecondColor;

out vec4 fragColor;

vec4 sprite() {
    vec4 color = textureLod(uImages, vec3(clamp(vPoint, vBounds.xy, vBounds.zw), vDetails.x), 0.0) * vColor;
    return vec4(color.rgb * (1.0 - vSecondColor.a) + vSecondColor.rgb * color.a, color.a);
}

#ifdef SHAPES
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
    fragColor = vDetails.z == 0.0 ? sprite() : shape(right, down);
#else
    fragColor = sprite();
#endif
    // With premultiplied blending, a colour without alpha adds.
    fragColor.a *= vDetails.y;
}
