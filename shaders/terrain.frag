// Ground: grass, sand or snow where it is level, and layered rock where it is steep. uv is the shares of sand
// and of snow.
#include "material.glsl"
#include "noise.glsl"
#include "textures.glsl"

const float LEVEL_TILE_M = 6.5, ROCK_TILE_M = 19.0;
// A whole mountain is in view at once, and would show small tiles repeating.
const float ENLARGED_M = 550.0, ENLARGEMENT = 11.0;

void main() {
    vec3 world = position_glow.xyz + eye;
    vec3 normal = normal_gloss.xyz;
    // One pattern fades out before the next fades in, so a pixel reads only one, and the seam cannot show.
    float beyond = length(position_glow.xyz) * (1.0 / ENLARGED_M) - 1.0;
    float presence = saturate(abs(beyond) * 2.0);
    vec3 tiled = world * (beyond > 0.0 ? 1.0 / ENLARGEMENT : 1.0);
    vec4 broad = noise_at(tiled.xy * (1.0 / 71.0)) * presence;
    float rock = 1.0 - ease(0.68, 0.84, normal.z + broad.a * 0.16);
    float bare = saturate(uv.x + uv.y);

    // Two beats of layers, warped so that they wander and pinch out.
    vec2 layers = abs(fract((tiled.z + broad.r * 5.0) * vec2(0.19, 0.53)) * 2.0 - 1.0);
    float strata = dot(vec2(ease(0.25, 0.6, layers.x), ease(0.25, 0.6, layers.y)) - 0.5, vec2(0.6, 0.4));
    // They would shimmer once thinner than pixels.
    strata *= rock * presence * saturate(gl_FragCoord.w / pixel_rad - 0.4 + max(beyond, 0.0));
    vec3 shade =
        1.0 + strata * 0.13 + (broad.r * vec3(0.6, 0.4, 0.2) + broad.a * 0.2) * (1.0 - 0.7 * max(rock, bare));
    float gloss = normal_gloss.w;

#if SHADING > 0
    bool steep = rock > 0.5, faces_east = abs(normal.x) > abs(normal.y);
    float rock_weight = saturate(abs(abs(normal.x) - abs(normal.y)) * 9.0);
    // Ripples and drifts come in patches, and only close by.
    float level_weight = abs(2.0 * bare - 1.0) *
                         (bare < 0.5 ? 1.0 : saturate(0.7 + 3.0 * broad.r) * saturate(gl_FragCoord.w * 22.0));
    float weight = presence * abs(2.0 * rock - 1.0) * (steep ? rock_weight : level_weight);
    weight *= beyond > 0.0 ? 0.5 : 1.0;
    float level_layer = bare < 0.5 ? TEXTURE_GRASS : (uv.x > uv.y ? TEXTURE_SAND : TEXTURE_SNOW);
    vec2 place = steep ? vec2(faces_east ? tiled.y : tiled.x, tiled.z) * (1.0 / ROCK_TILE_M)
                       : tiled.xy * (1.0 / LEVEL_TILE_M);
    // The broad noise bends the tiles out of their rows.
    Detail detail = detail_at(place + broad.r * (steep ? 0.15 : 0.9), steep ? TEXTURE_ROCK : level_layer);
    shade *= 1.0 + detail.colour * weight;
    gloss += 0.4 * detail.gloss * weight;
    vec2 lean = detail.lean * weight;
    normal += steep ? vec3(faces_east ? vec2(0.0, lean.x) : vec2(lean.x, 0.0), lean.y) : vec3(lean, 0.0);
#endif
#if WITH_NORMAL_MAPS
    normal += vec3(broad.gb * -0.25, strata * 0.2);
#endif
    write_shaded(shade, normal, gloss, position_glow.w);
}
