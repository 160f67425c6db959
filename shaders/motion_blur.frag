// Averages the radiance along each pixel's path. It is drawn at half the size, and tone_map.frag mixes it in.
#include "motion.glsl"

uniform usampler2D surfaces;
uniform sampler2D source; // whose alpha tells the world, other movers and the subject apart

const int TAPS = 8;
const float LONGEST = 0.06; // of the view's height

out vec4 result; // squeezed radiance, and how much of it to show

void main() {
    ivec2 size = textureSize(source, 0);
    ivec2 pixel = min(ivec2(gl_FragCoord.xy) * 2, size - 1);
    uvec4 words = texelFetch(surfaces, pixel, 0);
    vec2 smear = smear_at(words, (vec2(pixel) + 1.0) * pixel_size) * vec2(size);
    float length_px = length(smear);
    smear *= min(LONGEST * float(size.y) / (length_px + 1e-3), 1.0);

    // No car is smeared over the ground beside it, and the subject over nothing.
    float highest = mover_class(unpack_mover(words)) + 0.25;
    vec4 sum = vec4(texelFetch(source, pixel, 0).rgb, 1.0) * 0.1;
    // The taps take turns over the four pixels that this one stands for.
    for (int i = 0; i < TAPS; i++) {
        vec2 at =
            vec2(pixel + ivec2(i & 1, i >> 1 & 1)) + 0.5 + smear * ((float(i) + 0.5) / float(TAPS) - 0.5);
        vec4 found = texelFetch(source, clamp(ivec2(at), ivec2(0), size - 1), 0);
        sum += vec4(found.rgb, 1.0) * step(found.a, highest);
    }
    vec3 mean = max(sum.rgb / sum.a, 0.0) * exposure;
    result = vec4(sqrt(mean / (1.0 + brightest(mean))), smoothstep(3.0, 10.0, length_px));
}
