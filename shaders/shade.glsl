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

// A night sky is too dark to show a car's curves, so paint also mirrors nearby lamps, as a band over the
// horizon.
vec3 skyline(vec3 direction, vec3 lamplight, float facing) {
    float band = saturate(direction.z * 12.0) * square(square(1.0 - saturate(direction.z)));
    vec3 glow = sky_light * mix(3.5, 0.5, saturate(3.0 * brightest(zenith))) +
                lamplight * (1.1 / (1.0 + brightest(lamplight)));
    // It fades at a glance, or a bonnet, seen from the seat, would lose its colour.
    return glow * (band * (1.0 - 0.85 * square(1.0 - facing)));
}

Receiver receiver_of(Surface surface, vec3 to_eye, float gloss) {
    bool paint = surface.kind == KIND_PAINT, road = surface.kind == KIND_ROAD;
    float roughness = mix(0.85, 0.17, gloss) - (paint ? 0.02 : 0.0);
    // Leaves pass light on, and grass catches headlights that only graze the ground.
    float wrap = surface.kind == KIND_FOLIAGE ? 0.3 : 0.06;
    float beam_wrap = paint ? 0.0 : 0.08 + (road ? 0.06 : 0.3) * saturate(surface.normal.z);
    // Asphalt is so dark that a true beam would not show on it, so its grit throws the light back.
    float grit = float(road) * 0.2 / (0.02 + brightest(surface.albedo));
    return Receiver(surface.position, surface.normal, to_eye, square(square(roughness)), wrap, beam_wrap,
                    grit);
}

// However many headlights fall on a car, it keeps its shape and colours and does not bloom like a lamp.
Lit lamplight_on(Surface surface, Receiver receiver, vec2 pixel) {
    Lit lit = Lit(vec3(0.0), vec3(0.0), vec3(0.0));
    add_lamps(lit, receiver, pixel);
    float arriving = brightest(lit.arriving);
    float dazzle = 1.0 / (1.0 + arriving * (0.01 + 0.9 * brightest(surface.albedo)));
    lit.diffuse *= dazzle;
    lit.specular *= surface.kind == KIND_PAINT ? 1.0 / (1.0 + square(0.3 * arriving)) : dazzle;
    return lit;
}

// Shares of the sunlight that some kinds of surface return besides: x in their own colour, y in the sun's.
// Leaves glow with the sun behind them, the flakes in paint gleam round its highlight, and asphalt has a
// sheen.
vec2 sun_extras(Surface surface, vec3 to_eye, float facing) {
#if SHADING > 0
    float behind = square(saturate(-dot(to_eye, to_sun)));
    float gleam = square(square(square(square(saturate(dot(surface.normal, unit(to_sun + to_eye)))))));
    float sheen = (0.1 - 0.07 * wetness) * square(square(behind)) * (0.6 + surface.gloss) * (1.0 - facing);
    return vec2(surface.kind == KIND_FOLIAGE ? 0.3 * behind : float(surface.kind == KIND_PAINT) * 0.6 * gleam,
                float(surface.kind == KIND_ROAD) * sheen);
#else
    return vec2(0.0);
#endif
}

// `pixel` is where it shows.
Shaded shade(Surface surface, vec3 to_eye, vec2 pixel) {
    bool paint = surface.kind == KIND_PAINT;
    float gloss = paint ? max(surface.gloss, PAINT_GLOSS) : surface.gloss;
    float facing = saturate(dot(surface.normal, to_eye));
    float fresnel = reflectance(facing, gloss, paint);
    Receiver receiver = receiver_of(surface, to_eye, gloss);
    Lit lit = lamplight_on(surface, receiver, pixel);

    float dither = fract(dot(pixel, vec2(0.7549, 0.5698)));
    vec3 sunlight = sun_colour * sunlit(surface.position, surface.normal, dither);
    vec2 extras = sun_extras(surface, to_eye, facing);
    lit.diffuse += sunlight * (scattered(surface.normal, to_sun, receiver.wrap) + extras.x);
    lit.specular += sunlight * highlight(receiver, to_sun);
    vec3 ambient = mix(ground_light, sky_light, surface.normal.z * 0.5 + 0.5) * surface.openness;
    // Metallic paint is deepest where it turns away.
    vec3 albedo = surface.albedo * (paint ? 0.42 + 0.58 * facing * facing : 1.0);

    Shaded shaded;
    shaded.body =
        albedo * (lit.diffuse * (0.6 + 0.4 * surface.openness) + ambient) + surface.albedo * surface.glow;
    shaded.reflected = lit.specular * (fresnel * 0.3 * saturate(gloss * 3.0)) + sunlight * extras.y;
    shaded.reflected /= 1.0 + brightest(shaded.reflected) * (1.0 / BRIGHTEST_HIGHLIGHT);
#if WITH_REFLECTIONS
    // A road mirrors less than it might: at a grazing angle it would see hills and trees, not sky.
    shaded.mirror = fresnel * gloss * (surface.kind == KIND_ROAD ? 0.55 : 1.0);
    vec3 bounced = 2.0 * facing * surface.normal - to_eye;
    bool probed = SHADING == 2 && paint && surface.mover == MOVER_SUBJECT; // see mirror.frag
    vec3 seen = surroundings(bounced, gloss) * float(!probed) +
                skyline(bounced, lit.arriving * (0.15 + surface.albedo), facing) * float(paint);
    shaded.reflected += seen * (shaded.mirror * surface.openness * mirror_gain(facing, gloss, paint));
#else
    shaded.mirror = 0.0;
#endif
    return shaded;
}

// Of an opaque surface, through the air.
vec3 radiance_of(Surface surface, vec2 pixel) {
    float distance_m = length(surface.position);
    vec3 direction = surface.position * (1.0 / distance_m);
    Shaded shaded = shade(surface, -direction, pixel);
    vec3 leaving = shaded.body * (1.0 - shaded.mirror) + shaded.reflected;
    return mix(air_colour(direction), leaving, clearness(surface.position, distance_m));
}
