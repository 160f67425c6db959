// The light that leaves a surface towards the eye.
#include "air.glsl"
#include "lights.glsl"
#include "shadows.glsl"
#include "surface.glsl"

const float BRIGHTEST_HIGHLIGHT = 2.5; // more would make single pixels flash in the bloom

struct Shaded {
    vec3 body;      // scattered and emitted
    vec3 reflected; // off the top of it
    float mirror;   // the part of the light behind it that the reflection replaces
};

// The sky, with dark land below a horizon that sharpens with gloss.
vec3 surroundings(vec3 direction, float gloss) {
    float above = saturate(0.5 + (direction.z - 0.04) * (1.5 + 14.0 * square(square(gloss))));
    return mix(ground_light * 0.3, air_colour(direction) + sky_light * 0.25, above);
}

Shaded shade(Surface surface, vec3 to_eye) {
    bool paint = surface.kind == KIND_PAINT;
    float gloss = paint ? max(surface.gloss, 0.92) : surface.gloss;
    float roughness = mix(0.85, 0.17, gloss) - (paint ? 0.05 : 0.0);
    // Leaves pass light on, and the grit of a road catches headlights that only graze it.
    float wrap = surface.kind == KIND_FOLIAGE ? 0.3 : (surface.kind == KIND_ROAD ? 0.15 : 0.04);
    Receiver receiver = Receiver(surface.position, surface.normal, to_eye, square(square(roughness)),
                                 wrap);
    Lit lit = Lit(vec3(0.0), vec3(0.0), 0.0);
    add_lamps(lit, receiver);
    // However many headlights fall on a car, it keeps its shape and colours and does not bloom like a lamp.
    float dazzle = 1.0 / (1.0 + lit.arriving * (0.1 + 0.85 * brightest(surface.albedo)));
    lit.diffuse *= dazzle;
    lit.specular *= paint ? 0.3 : dazzle;
    vec3 sunlight = sun_colour * sunlit(surface.position, surface.normal);
    lit.diffuse += sunlight * scattered(receiver, to_sun);
    lit.specular += sunlight * highlight(receiver, to_sun);

    float facing = saturate(dot(surface.normal, to_eye));
    float grazing = square(square(1.0 - facing));
    float head_on = paint ? 0.09 : 0.04;
    float fresnel = head_on + (0.8 - head_on) * grazing * gloss * gloss;
    vec3 ambient = mix(ground_light, sky_light, surface.normal.z * 0.5 + 0.5) * surface.openness;

    Shaded shaded;
    shaded.body = surface.albedo * (lit.diffuse * (0.6 + 0.4 * surface.openness) + ambient + surface.glow);
    shaded.reflected = lit.specular * (fresnel * 0.3 * saturate(gloss * 3.0));
    shaded.reflected /= 1.0 + brightest(shaded.reflected) * (1.0 / BRIGHTEST_HIGHLIGHT);
#if WITH_REFLECTIONS
    // A road mirrors less than it might: at a grazing angle it would see hills and trees, not sky.
    shaded.mirror = fresnel * gloss * (surface.kind == KIND_ROAD ? 0.55 : 1.0);
    vec3 bounced = 2.0 * facing * surface.normal - to_eye;
    shaded.reflected += surroundings(bounced, gloss) * (shaded.mirror * surface.openness * (paint ? 2.8 : 1.0));
#else
    shaded.mirror = 0.0;
#endif
    return shaded;
}
