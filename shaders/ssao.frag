// How open each point is to the sky, from probes in the hemisphere over it. It is drawn at half the size.
#include "surface.glsl"

uniform usampler2D surfaces;

const int PROBES = 5;
const float RADIUS_RAD = 0.09, LEAST_RADIUS_M = 0.55, MOST_RADIUS_M = 4.5;
const float FADE_START_M = 90.0, FADE_END_M = 220.0;
const float LEAST_RISE = 0.2; // a smoothed normal or a bump is no corner
const float STRENGTH = 3.4, SPEED_GAIN = 0.35;
const mat2 GOLDEN_TURN = mat2(-0.7374, 0.6755, -0.6755, -0.7374);

out vec4 result; // openness, and the logarithm of depth

void main() {
    ivec2 cell = ivec2(gl_FragCoord.xy), last = textureSize(surfaces, 0) - 1;
    ivec2 pixel = min(cell * 2, last);
    uvec4 words = texelFetch(surfaces, pixel, 0);
    Surface surface = unpack_surface(words, ray_through((vec2(pixel) + 0.5) * pixel_size));
    float depth_m = unpack_depth(words);
    float radius_m = min(clamp(depth_m * RADIUS_RAD, LEAST_RADIUS_M, MOST_RADIUS_M), 0.3 * depth_m);
    vec3 normal = surface.normal;
    vec3 across = unit(cross(normal, vec3(0.36, 0.8, 0.48))), along = cross(normal, across);
    mat3 to_clip = mat3(projection[0].xyw, projection[1].xyw, projection[2].xyw);
    mat3 hemisphere = to_clip * mat3(across, along, normal) * radius_m;
    vec3 centre = to_clip * surface.position;

    // The nine pixels of a block turn the probes differently, and the blur spans just one block.
    float order = dot(floor(fract((vec2(cell) + 0.5) / 3.0) * 3.0), vec2(1.0, 3.0)) / 9.0;
    vec2 way = vec2(cos(order * 25.133), sin(order * 25.133));
    float hidden = 0.0;
    for (int i = 0; i < PROBES; i++) {
        vec3 clip = centre + hemisphere * vec3(way, 0.3) * ((float(i) + 0.4 + order) / float(PROBES + 1));
        ivec2 probe = ivec2(clamp(clip.xy / clip.z * 0.5 + 0.5, 0.0, 1.0) * vec2(last) + 0.5);
        vec3 found =
            ray_through((vec2(probe) + 0.5) * pixel_size) * unpack_depth(texelFetch(surfaces, probe, 0));
        vec3 offset = (found - surface.position) / radius_m;
        float distance2 = dot(offset, offset) + 0.004;
        hidden += max(dot(offset, normal) * inversesqrt(distance2) - LEAST_RISE, 0.0) *
                  max(1.0 - 0.4 * distance2, 0.0);
        way = GOLDEN_TURN * way;
    }
    hidden *= STRENGTH / float(PROBES) * (1.0 + SPEED_GAIN * speed_factor) *
              (1.0 - smoothstep(FADE_START_M, FADE_END_M, depth_m));
    result = vec4(1.0 / (1.0 + hidden * (1.0 + hidden)), log2(depth_m) / 8.0, 0.0, 0.0);
}
