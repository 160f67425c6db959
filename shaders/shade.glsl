// The light that leaves a surface towards the eye.
#include "air.glsl"
#include "gloss.glsl"
#include "lights.glsl"
#include "shadows.glsl"
#include "surface.glsl"

const float BRIGHTEST_HIGHLIGHT = 2.5; // more would make single pixels flash in the bloom

struct Shaded {
    vec3 body;      // scattered and emitted
    vec3 reflected; // off the top of it
    float mirror;   // the part of the light behind it that the reflection replaces
};

uniform samplerCube sky_map;

// The sky, with dark land below it. Only a smooth surface shows clouds and a sharp horizon.
vec3 surroundings(vec3 direction, float gloss) {
    float above = saturate(0.5 + (direction.z - 0.04) * (1.5 + 14.0 * square(square(gloss))));
    vec3 blurred = mix(ground_light * 0.3, air_colour(direction) + sky_light * 0.25, above);
#if SHADING > 0
    vec3 root = textureLod(sky_map, direction, 0.0).rgb;
    return mix(blurred, root * root * SKY_MAP_RANGE, saturate(gloss * 4.0 - 2.7));
#else
    return blurred;
#endif
}

// A night sky is too dark to show a car's curves, so paint also mirrors nearby lamps, as a band over the horizon.
vec3 skyline(vec3 direction, vec3 lamplight, float facing) {
    float band = saturate(direction.z * 12.0) * square(square(1.0 - saturate(direction.z)));
    vec3 glow = sky_light * mix(3.5, 0.5, saturate(3.0 * brightest(zenith))) + lamplight * (1.1 / (1.0 + brightest(lamplight)));
    // It fades at a glance, or a bonnet, seen from the seat, would lose its colour.
    return glow * (band * (1.0 - 0.85 * square(1.0 - facing)));
}

Shaded shade(Surface surface, vec3 to_eye) {
    bool paint = surface.kind == KIND_PAINT;
    bool road = surface.kind == KIND_ROAD;
    float gloss = paint ? max(surface.gloss, PAINT_GLOSS) : surface.gloss;
    float roughness = mix(0.85, 0.17, gloss) - (paint ? 0.02 : 0.0);
    // Leaves pass light on, and grit and grass catch headlights that only graze the ground.
    float wrap = surface.kind == KIND_FOLIAGE ? 0.3 : 0.06;
    float beam_wrap = paint ? 0.0 : 0.08 + (road ? 0.06 : 0.3) * saturate(surface.normal.z);
    // Asphalt is so dark that a true beam would not show on it, so its grit throws the light back.
    float grit = float(road) * 0.2 / (0.02 + brightest(surface.albedo));
    Receiver receiver =
        Receiver(surface.position, surface.normal, to_eye, square(square(roughness)), wrap, beam_wrap, grit);
    Lit lit = Lit(vec3(0.0), vec3(0.0), vec3(0.0));
    add_lamps(lit, receiver);
    // However many headlights fall on a car, it keeps its shape and colours and does not bloom like a lamp.
    float dazzle = 1.0 / (1.0 + brightest(lit.arriving) * (0.01 + 0.9 * brightest(surface.albedo)));
    lit.diffuse *= dazzle;
    lit.specular *= paint ? 1.0 / (1.0 + square(0.3 * brightest(lit.arriving))) : dazzle;
    vec3 sunlight = sun_colour * sunlit(surface.position, surface.normal);
    lit.diffuse += sunlight * scattered(surface.normal, to_sun, wrap);
#if SHADING > 0
    // Leaves glow with the sun behind them, and the flakes in paint gleam in a wide patch round its highlight.
    float behind = square(saturate(-dot(to_eye, to_sun)));
    float gleam = square(square(square(saturate(dot(surface.normal, unit(to_sun + to_eye))))));
    lit.diffuse += sunlight * (surface.kind == KIND_FOLIAGE ? 0.3 * behind : float(paint) * 0.6 * square(gleam));
#endif
    lit.specular += sunlight * highlight(receiver, to_sun);

    float facing = saturate(dot(surface.normal, to_eye));
    float fresnel = reflectance(facing, gloss, paint);
    vec3 ambient = mix(ground_light, sky_light, surface.normal.z * 0.5 + 0.5) * surface.openness;

    // Metallic paint is deepest where it turns away.
    vec3 albedo = surface.albedo * (paint ? 0.42 + 0.58 * facing * facing : 1.0);

    Shaded shaded;
    shaded.body =
        albedo * (lit.diffuse * (0.6 + 0.4 * surface.openness) + ambient) + surface.albedo * surface.glow;
    shaded.reflected = lit.specular * (fresnel * 0.3 * saturate(gloss * 3.0));
#if SHADING > 0
    // Dry asphalt has a sheen towards a low sun.
    shaded.reflected += sunlight * (float(road) * (0.1 - 0.07 * wetness) * square(square(behind)) * (0.6 + surface.gloss) * (1.0 - facing));
#endif
    shaded.reflected /= 1.0 + brightest(shaded.reflected) * (1.0 / BRIGHTEST_HIGHLIGHT);
#if WITH_REFLECTIONS
    // A road mirrors less than it might: at a grazing angle it would see hills and trees, not sky.
    shaded.mirror = fresnel * gloss * (road ? 0.55 : 1.0);
    vec3 bounced = 2.0 * facing * surface.normal - to_eye;
    bool probed = SHADING == 2 && paint && surface.mover == MOVER_SUBJECT; // see mirror.frag
    vec3 seen = surroundings(bounced, gloss) * float(!probed) + skyline(bounced, lit.arriving * (0.15 + surface.albedo), facing) * float(paint);
    shaded.reflected += seen * (shaded.mirror * surface.openness * mirror_gain(facing, gloss, paint));
#else
    shaded.mirror = 0.0;
#endif
    return shaded;
}
