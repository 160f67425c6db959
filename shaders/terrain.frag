// Ground: patchy turf where it is level, and layered rock where it is steep.
#include "noise.glsl"
#include "surface.glsl"

in vec4 colour, normal_gloss, position_glow;
out uvec4 words;

void main() {
    vec3 world = position_glow.xyz + eye;
    vec3 normal = normal_gloss.xyz;
    vec4 broad = noise_at(world.xy * (1.0 / 71.0));
#if SHADING > 0
    vec4 fine = noise_at(ASKEW * world.xy * (1.0 / 9.3) + world.z * 0.07);
#else
    vec4 fine = broad.abgr * 0.5;
#endif
    float rock = 1.0 - smoothstep(0.68, 0.84, normal.z + broad.a * 0.16 + fine.r * 0.1);

    // Two beats of layers, warped so that they wander and pinch out.
    float height = world.z + broad.r * 5.0 + fine.r * 0.7;
    vec2 layers = abs(fract(height * vec2(0.19, 0.53)) * 2.0 - 1.0);
    float strata = dot(smoothstep(0.25, 0.6, layers) - 0.5, vec2(0.6, 0.4));
    strata *= saturate(gl_FragCoord.w / pixel_rad - 0.4); // they would shimmer once thinner than pixels

    vec3 turf = 1.0 + broad.r * vec3(0.75, 0.5, 0.25) + (broad.a * 0.25 + fine.r * 0.3 + fine.a * 0.35);
    float stone = 1.0 + strata * 0.3 + fine.r * 0.3 + fine.a * 0.15;
#if WITH_NORMAL_MAPS
    normal.xy -= broad.gb * 0.3 + (fine.gb * ASKEW) * 0.55;
    normal.z += strata * rock * 0.3;
#endif
    words = pack_surface(gl_FragCoord.w, vec4(colour.rgb * mix(turf, vec3(stone), rock), colour.a), normal,
                         normal_gloss.w, position_glow.w, KIND_PLAIN);
}
