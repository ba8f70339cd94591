// The filters that are built in, each compiled with its kind defined. user.frag surrounds them.
#define PIXELS_PER_UNIT phalanxDetails[0].x
#define SECOND_PASS (phalanxDetails[0].y != 0.0)
// The background's colour that is in the picture already, and the alpha that is still to be put behind it.
#define BACKGROUND phalanxDetails[1]

#ifdef COLOR_MATRIX
uniform float uMatrix[20];
uniform float uAmount;

float row(int at, vec4 color) {
    return dot(vec4(uMatrix[at], uMatrix[at + 1], uMatrix[at + 2], uMatrix[at + 3]), color) + uMatrix[at + 4];
}

void main() {
    vec4 old = image(vUV);
    // Added light has more colour than alpha.
    float alpha = max(max(old.r, old.g), max(old.b, old.a));
    vec4 color = vec4(old.rgb / max(alpha, 1e-6), alpha);
    color = clamp(vec4(row(0, color), row(5, color), row(10, color), row(15, color)), 0.0, 1.0);
    fragColor = mix(old, vec4(color.rgb * color.a, color.a), uAmount);
}
#endif

#ifdef PIXELATE
uniform float uSize;

void main() {
    float side = max(uSize * PIXELS_PER_UNIT, 1.0);
    vec2 center = (floor(vUV * uFrameSize / side) + 0.5) * side;
    fragColor = image((floor(center + 0.01) + 0.5) / uFrameSize);
}
#endif

#ifdef VIGNETTE
uniform float uStrength;

void main() {
    // 0 at the centre and 1 in the corners.
    float away = length(vUV - 0.5) * sqrt(2.0);
    fragColor = image(vUV);
    fragColor.rgb *= 1.0 - uStrength * smoothstep(0.35, 1.0, away);
}
#endif

#if defined(BLUR) || defined(DROP_SHADOW)
uniform float uRadius;

// Across in the first pass and down in the second. Each tap lies between two pixels and reads both.
vec4 blurred(vec2 uv) {
    float radius = min(uRadius * PIXELS_PER_UNIT, 8192.0);
    vec2 pixel = (SECOND_PASS ? vec2(0.0, 1.0) : vec2(1.0, 0.0)) / uFrameSize;
    // The radius is three deviations. Past 128 pixels the taps spread out, so the cost has a bound.
    float stride = max(1.0, radius / 128.0);
    float falloff = -4.5 / max(radius * radius, 1e-6);
    vec4 sum = image(uv);
    float weights = 1.0;
    for (float near = stride; near <= radius; near += 2.0 * stride) {
        float far = near + stride;
        float nearWeight = exp(falloff * near * near);
        float farWeight = far <= radius ? exp(falloff * far * far) : 0.0;
        float weight = nearWeight + farWeight;
        vec2 reach = pixel * (near + stride * farWeight / weight);
        sum += weight * (image(uv + reach) + image(uv - reach));
        weights += 2.0 * weight;
    }
    return sum / weights;
}
#endif

#ifdef BLUR
void main() {
    fragColor = blurred(vUV);
}
#endif

#ifdef DROP_SHADOW
uniform vec2 uOffset;
uniform vec4 uColor;
uniform sampler2D phalanxSource;

void main() {
    if (!SECOND_PASS) {
        fragColor = blurred(vUV);
        return;
    }
    float shadow = blurred(vUV - uOffset * PIXELS_PER_UNIT / uFrameSize).a * uColor.a;
    vec4 views = textureLod(phalanxSource, vec2(vUV.x, 1.0 - vUV.y), 0.0);
    fragColor = views + (1.0 - views.a) * shadow * vec4(uColor.rgb - BACKGROUND.rgb, 1.0);
    fragColor.a += (1.0 - fragColor.a) * BACKGROUND.a;
}
#endif
