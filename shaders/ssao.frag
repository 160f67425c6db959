// How open each point is to the sky, from probes in the hemisphere over it. It is drawn at half the size.
#include "gbuffer.glsl"

const int PROBES = 5;
const float RADIUS_RAD = 0.09, LEAST_RADIUS_M = 0.55, MOST_RADIUS_M = 4.5;
const float FADE_START_M = 90.0, FADE_END_M = 220.0;
const float LEAST_RISE = 0.2; // a smoothed normal or a bump is no corner
const float STRENGTH = 3.4, SPEED_GAIN = 0.35;
const mat2 GOLDEN_TURN = mat2(-0.7374, 0.6755, -0.6755, -0.7374);

out vec4 result; // openness, and the logarithm of depth

void main() {
    vec2 last = 1.0 / pixel_size - 1.0, pixel = min(gl_FragCoord.xy * 2.0 - 1.0, last);
    uvec4 words = words_at((pixel + 0.5) * pixel_size);
    float depth_m = unpack_depth(words);
    float radius_m = min(clamp(depth_m * RADIUS_RAD, LEAST_RADIUS_M, MOST_RADIUS_M), 0.3 * depth_m);
    // From here on, the axes are the view's own, and the unit is the hemisphere's radius.
    vec2 spread = vec2(pixel_size.y / pixel_size.x, 1.0) * (0.5 * pixel_rad / pixel_size.y);
    vec3 facing = unpack_surface(words, eye_forward).normal;
    vec3 normal = vec3(vec2(dot(facing, eye_right), dot(facing, eye_up)) / spread, dot(facing, eye_forward));
    vec3 across = unit(cross(normal, vec3(0.8, 0.48, 0.36))), along = cross(normal, across);
    vec2 middle = 0.5 * last;
    float per_m = 1.0 / radius_m, pixels_per_rad = 1.0 / pixel_rad;
    vec3 centre = vec3((pixel - middle) * pixel_rad, 1.0) * (depth_m * per_m);

    // The nine pixels of a block turn the probes differently, and the blur spans just one block.
    float order = dot(floor(fract(gl_FragCoord.xy * (1.0 / 3.0)) * 3.0), vec2(1.0, 3.0) / 9.0);
    vec2 way = vec2(cos(order * 25.133), sin(order * 25.133));
    float hidden = 0.0;
    for (int i = 0; i < PROBES; i++) {
        float reach = (float(i) + 0.4 + order) * (1.0 / float(PROBES + 1));
        vec3 at = centre + (across * way.x + along * way.y + normal * 0.3) * reach;
        vec2 probe = clamp(floor(at.xy * (pixels_per_rad / at.z) + middle + 0.5), vec2(0.0), last);
        vec3 offset =
            vec3((probe - middle) * pixel_rad, 1.0) * (depth_at((probe + 0.5) * pixel_size) * per_m) - centre;
        float distance2 = dot(offset, offset) + 0.004;
        hidden += max(dot(offset, normal) * inversesqrt(distance2) - LEAST_RISE, 0.0) *
                  max(1.0 - 0.4 * distance2, 0.0);
        way = GOLDEN_TURN * way;
    }
    hidden *= STRENGTH / float(PROBES) * (1.0 + SPEED_GAIN * speed_factor) *
              (1.0 - ease(FADE_START_M, FADE_END_M, depth_m));
    result = vec4(1.0 / (1.0 + hidden * (1.0 + hidden)), log2(depth_m) / 8.0, 0.0, 0.0);
}
