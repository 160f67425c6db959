// Reads the sun's cascades; cascades.h lays them out.
#include "frame.glsl"

#if WITH_SHADOWS
uniform sampler2DShadow shadow_map;

const float SPARE_TEXELS = 80.0; // as in passes/shadows.c

float shadow_tap(vec2 texel, float depth) {
    return texture(shadow_map, vec3(texel * (1.0 / (shadow_texels * vec2(CASCADES, 1) + vec2(SPARE_TEXELS, 0.0))), depth));
}

float shadow_filter(vec2 texel, float depth) {
#if SHADING == 2
    // A tent three texels wide, from four bilinear taps with shifted centres.
    vec2 base = floor(texel + 0.5);
    vec2 part = texel + 0.5 - base;
    vec2 low_weight = 3.0 - 2.0 * part, high_weight = 1.0 + 2.0 * part;
    vec2 low = base - 1.5 + (2.0 - part) / low_weight, high = base + 0.5 + part / high_weight;
    return (low_weight.y * (low_weight.x * shadow_tap(low, depth) +
                            high_weight.x * shadow_tap(vec2(high.x, low.y), depth)) +
            high_weight.y * (low_weight.x * shadow_tap(vec2(low.x, high.y), depth) +
                             high_weight.x * shadow_tap(high, depth))) * (1.0 / 16.0);
#else
    return shadow_tap(texel, depth);
#endif
}

// 0 at a map's centre, 1 at its edge.
float outwardness(vec2 across, vec4 fit) {
    vec2 place = abs(across * fit.w + fit.xy);
    return max(place.x, place.y);
}

// 0 in shadow, 1 in the light. `dither` is from 0 to 1.
float sunlit(vec3 position, vec3 normal, float dither) {
    vec3 sunward = mat3(to_sun_axes) * position;
    vec4 fit = cascade_fits[CASCADES - 1];
    float beyond = ease(0.75, 0.97, outwardness(sunward.xy, fit));
    float index = float(CASCADES - 1);
    // The finest map that holds the point. Their borders are dithered, or they would show as lines.
    float border = 0.97 - 0.1 * dither;
    for (int i = CASCADES - 2; i >= 0; i--) {
        bool inside = outwardness(sunward.xy, cascade_fits[i]) < border;
        fit = inside ? cascade_fits[i] : fit;
        index = inside ? float(i) : index;
    }
    // Looking from just off the surface keeps it from shadowing itself.
    float texel_m = 2.0 / (fit.w * shadow_texels);
    sunward += mat3(to_sun_axes) * normal * (texel_m * 1.3);
    vec2 place = (sunward.xy * fit.w + fit.xy) * 0.5 + vec2(0.5 + index, 0.5);
    return mix(shadow_filter(place * shadow_texels, sunward.z * 0.5 + 0.5), 1.0, beyond);
}
#else
float sunlit(vec3 position, vec3 normal, float dither) {
    return 1.0;
}
#endif
