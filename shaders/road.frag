// Asphalt or gravel: grain, lanes polished by tyres, and damp patches.
#include "damp.glsl"
#include "material.glsl"
#include "noise.glsl"
#include "textures.glsl"

void main() {
    vec2 ground = position_glow.xy + eye.xy;
    // Stretched along the road, as traffic and water draw things out.
    vec4 broad = noise_at(uv * vec2(1.0 / 19.0, 1.0 / 47.0));
#if SHADING > 0
    Detail fine = detail_at(ground * (1.0 / 2.8), layer > 0.5 ? layer : TEXTURE_ASPHALT);
#else
    Detail fine = Detail(vec3(0.1 * broad.g), 1.0, vec2(0.0), 0.0, 0.0);
#endif
    float lanes = abs(fract(uv.x * (1.0 / 1.9)) * 2.0 - 1.0) - 0.5;
    float damp =
        wetness * ease(-0.3, 0.2, broad.r + broad.a * 0.12 + lanes * 0.07 + (wetness - 0.7) * 0.4);
    damp *= layer > 0.5 ? 0.7 : 1.0; // gravel drains
    float puddle = ease(0.55, 0.95, damp);

    vec3 shade = damp_shade(damp) + fine.colour * (1.0 - 0.6 * puddle) +
                 (broad.r * 0.12 + broad.a * 0.08 - lanes * 0.04);
#ifdef VERTEX_LIT
    shade *= 1.0 / damp_shade(usual_damp()); // the corners have that much already
#endif
    vec3 normal = normal_gloss.xyz + vec3(fine.lean * (0.7 - 0.5 * puddle), 0.0);
    float gloss = damp_gloss(normal_gloss.w, damp) + fine.gloss * 0.2 * (1.0 - 0.6 * puddle);
    write_shaded(shade, normal, gloss, position_glow.w);
}
