// The G-buffer: four words. x and w are in one texture, which is all that most passes read, and y and z in another.
//   x  1 / depth, as a float; zero is the sky
//   y  the square root of albedo, and openness, in 8 bits each
//   z  the normal in 10 bits an axis, and the kind in 2
//   w  glow, as a float whose last 16 bits are the mover and gloss
#include "frame.glsl"

const uint KIND_PLAIN = 0u, KIND_PAINT = 1u, KIND_FOLIAGE = 2u, KIND_ROAD = 3u;
const uint MOVER_WORLD = 0u, MOVER_SUBJECT = 1u, MAX_MOVERS = 40u;

struct Surface {
    vec3 position, normal, albedo;
    float openness; // to the sky's light
    float gloss, glow;
    uint kind, mover;
};

// With the limits that packing it would set.
Surface surface_of(vec3 position, vec4 root, vec3 normal, float gloss, float glow, uint kind) {
    root = clamp(root, 0.0, 1.0);
    return Surface(position, unit(normal), root.rgb * root.rgb, root.a, saturate(gloss), max(glow, 0.0), kind,
                   MOVER_WORLD);
}

// The root of how well a road mirrors a lamp as a streak.
float wet_root(float gloss) {
    return saturate(gloss * 1.45 - 0.1);
}

uvec4 pack_surface(float nearness, vec4 colour, vec3 normal, float gloss, float glow, uint kind,
                   float mover) {
    ivec4 bytes = ivec4(clamp(colour, 0.0, 1.0) * 255.0 + 0.5);
    ivec3 axes = ivec3(unit(normal) * 511.0 + 512.5);
    return uvec4(floatBitsToUint(nearness), bytes.r | bytes.g << 8 | bytes.b << 16 | bytes.a << 24,
                 uint(axes.x | axes.y << 10 | axes.z << 20) | kind << 30,
                 (floatBitsToUint(max(glow, 0.0)) & 0xffff0000u) | uint(int(mover) << 8 | int(saturate(gloss) * 255.0)));
}

float unpack_depth(uvec4 words) {
    return 1.0 / max(uintBitsToFloat(words.x), 1e-5);
}

uint unpack_mover(uvec4 words) {
    return words.w >> 8 & 255u;
}

// What the radiance target keeps in alpha: 0 for the world, 2 for the subject, and 1 for any other mover.
float mover_class(uint mover) {
    return mover == MOVER_SUBJECT ? 2.0 : float(mover != MOVER_WORLD);
}

Surface unpack_surface(uvec4 words, vec3 ray) {
    vec4 colour = vec4(ivec4(words.yyyy >> uvec4(0, 8, 16, 24) & 255u)) * (1.0 / 255.0);
    vec3 normal = unit(vec3(ivec3(words.zzz >> uvec3(0, 10, 20) & 1023u) - 512));
    return Surface(ray * unpack_depth(words), normal, colour.rgb * colour.rgb, colour.a,
                   float(int(words.w & 255u)) * (1.0 / 255.0), uintBitsToFloat(words.w & 0xffff0000u),
                   words.z >> 30, unpack_mover(words));
}
