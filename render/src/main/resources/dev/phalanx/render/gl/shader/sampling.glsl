// Reads a frame from a texture array with a linear filter, and never a texel of another frame. Positions are in texels
// from the corner of the untrimmed picture. Mipmaps.java describes where the levels lie.
struct PhalanxPicture {
    // The frame's two corners.
    vec4 frame;
    // The size of the untrimmed picture.
    vec2 size;
    // The two corners of the stored part. Its transparent rim stands for what was trimmed.
    vec4 stored;
    // Its corner and layer in the array.
    vec3 place;
    // The corner and layer of its mipmaps, and how many there are.
    vec4 mipmaps;
};

// The texels of a level that hold nothing from outside the frame.
vec4 phalanxOwnTexels(PhalanxPicture picture, int level) {
    float scale = 1.0 / float(1 << level);
    vec2 end = floor(picture.frame.zw * scale);
    bvec2 endsPicture = greaterThanEqual(picture.frame.zw, picture.size);
    return vec4(ceil(picture.frame.xy * scale), mix(end, ceil(picture.size * scale), endsPicture));
}

vec4 phalanxReadLevel(sampler2DArray images, PhalanxPicture picture, vec2 point, int level) {
    float scale = 1.0 / float(1 << level);
    vec4 own = phalanxOwnTexels(picture, level);
    vec2 inFrame = clamp(point * scale, own.xy + 0.5, own.zw - 0.5);
    float rim = level == 0 ? 0.0 : 1.0;
    vec2 corner = max(floor(picture.stored.xy * scale) - rim, 0.0);
    vec2 stored = clamp(inFrame, corner + 0.5, ceil(picture.stored.zw * scale) + rim - 0.5);
    vec3 place = level == 0 ? picture.place : picture.mipmaps.xyz;
    if (level > 1) {
        ivec2 halved = (ivec2(picture.stored.zw - picture.stored.xy) - 1) >> 1;
        int spare = picture.stored == vec4(0.0, 0.0, picture.size) ? 1 : 4;
        place.xy += vec2(halved.x + spare, halved.y - (halved.y >> (level - 2)) + spare * (level - 2));
    }
    return textureLod(images, vec3((place.xy + stored - corner) / vec2(textureSize(images, 0).xy), place.z), 0.0);
}

// The shrinking is in texels per pixel, and zero for a crisp picture.
vec4 phalanxRead(sampler2DArray images, PhalanxPicture picture, vec2 point, float shrinking) {
    // Rounding errors must not blur a picture at its own size.
    float wanted = shrinking > 1.001 ? min(log2(shrinking), picture.mipmaps.w) : 0.0;
    int level = int(ceil(wanted));
    for (; level > 0; level--) {
        vec4 own = phalanxOwnTexels(picture, level);
        if (all(lessThan(own.xy, own.zw))) {
            break;
        }
    }
    vec4 color = phalanxReadLevel(images, picture, shrinking > 0.0 ? point : floor(point) + 0.5, level);
    if (float(level) > wanted) {
        color = mix(color, phalanxReadLevel(images, picture, point, level - 1), float(level) - wanted);
    }
    return color;
}
