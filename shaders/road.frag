// Asphalt: grain, lanes polished by tyres, and damp patches.
#include "noise.glsl"
#include "surface.glsl"

in vec4 colour, normal_gloss, position_glow;
in vec2 uv;
out uvec4 words;

void main() {
    vec2 ground = position_glow.xy + eye.xy;
    // Stretched along the road, as traffic and water draw things out.
    vec4 broad = noise_at(uv * vec2(1.0 / 19.0, 1.0 / 47.0));
#if SHADING > 0
    vec4 fine = noise_at(ground * (1.0 / 2.6));
#else
    vec4 fine = vec4(0.0, 0.0, 0.0, 0.5 * broad.g);
#endif
    float lanes = abs(fract(uv.x * (1.0 / 1.9)) * 2.0 - 1.0) - 0.5;
    float damp =
        wetness * smoothstep(-0.3, 0.2, broad.r + fine.r * 0.22 + lanes * 0.07 + (wetness - 0.7) * 0.4);
    float puddle = smoothstep(0.55, 0.95, damp);

    float shade = 1.0 + fine.a * (0.26 - 0.18 * puddle) + broad.a * 0.08 - lanes * 0.04 - damp * 0.32;
    vec3 normal = normal_gloss.xyz;
#if WITH_NORMAL_MAPS
    normal.xy += fine.gb * (0.2 - 0.13 * puddle);
#endif
    float gloss = mix(min(normal_gloss.w, 0.3), 0.8, damp) + fine.a * 0.3 * (1.0 - 0.6 * puddle);
    words = pack_surface(gl_FragCoord.w, vec4(colour.rgb * shade, colour.a), normal, gloss, position_glow.w,
                         KIND_ROAD);
}
