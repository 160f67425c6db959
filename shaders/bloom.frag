// One step of the chain in passes/bloom.c.
#include "frame.glsl"

uniform sampler2D source, second_source;
uniform vec3 taps; // how far apart, and a gain

in vec2 place;
out vec4 result;

#ifdef FINISH
// The ghosts that a lens makes of the sun: how far each lies from the centre towards it, its radius and its
// tint.
const vec2 GHOSTS[4] = vec2[](vec2(0.55, 0.035), vec2(0.2, 0.07), vec2(-0.35, 0.05), vec2(-0.8, 0.14));
const vec3 TINTS[4] =
    vec3[](vec3(1.0, 0.7, 0.3), vec3(0.3, 0.6, 0.4), vec3(0.9, 0.4, 0.6), vec3(0.15, 0.25, 0.5));

vec3 flare() {
    vec4 clip = projection * vec4(to_sun, 0.0);
    vec2 sun = 0.5 * clip.xy / max(clip.w, 1e-3);
    // The bloom round the sun tells how much of it is in sight.
    float strength = saturate(0.4 * brightest(texture(second_source, sun + 0.5).rgb)) *
                     saturate(8.0 - 16.0 * max(abs(sun.x), abs(sun.y))) * step(0.0, clip.w);
    vec3 ghosts = vec3(0.0);
    for (int i = 0; i < GHOSTS.length(); i++) {
        vec2 offset =
            (place - 0.5 - sun * GHOSTS[i].x) * vec2(pixel_size.y / pixel_size.x, 1.0) / GHOSTS[i].y;
        float outward2 = dot(offset, offset);
        ghosts += TINTS[i] * (saturate(4.0 - 4.0 * outward2) * (0.6 + 0.4 * outward2));
    }
    // Every lamp has a faint ghost too, opposite it.
    return ghosts * (0.13 * strength) +
           texture(source, 0.5 + (0.5 - place) * 0.8).rgb * vec3(0.008, 0.014, 0.022);
}
#endif

void main() {
    vec3 sum = texture(source, place + taps.xy).rgb + texture(source, place - taps.xy).rgb +
               texture(source, place + vec2(taps.x, -taps.y)).rgb +
               texture(source, place - vec2(taps.x, -taps.y)).rgb;
    vec3 colour = sum * (0.25 * taps.z);
#if defined(EXTRACT)
    colour *= exposure;
    float level = brightest(colour);
    float threshold = max(0.9, white_level * exposure * 1.1); // lit white paint stays under it
    float excess = max(level - threshold * 0.7, 0.0);
    // It sets in gently, and levels off so that one very bright pixel cannot flash.
    colour *= square(excess) / ((excess + threshold) * (level + 1e-4) * (1.0 + excess * 0.08));
#elif defined(FINISH)
    colour += flare();
    // Bytes are far quicker to filter than floats; the root keeps the faint rim smooth.
    colour = sqrt(max(colour + 0.5 * texture(second_source, place).rgb, 0.0) * (1.0 / 16.0));
#endif
    result = vec4(colour, 1.0);
}
