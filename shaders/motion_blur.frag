// Averages the radiance along each pixel's path. It is drawn at half the size, and tone_map.frag mixes it in.
#include "gbuffer.glsl"
#include "motion.glsl"

uniform sampler2D source; // whose alpha tells the world, other movers and the subject apart

const int TAPS = 8;
const float LONGEST = 0.06; // of the view's height

out vec4 result; // squeezed radiance, and how much of it to show

void main() {
    vec2 place = (gl_FragCoord.xy * 2.0 - 0.5) * pixel_size; // of the first of the four pixels that it stands for
    uvec4 words = words_at(place);
    vec2 smear = smear_at(words, place + 0.5 * pixel_size);
    float length_px = length(smear / pixel_size);
    smear *= min(LONGEST / (pixel_size.y * (length_px + 1e-3)), 1.0);

    // No car is smeared over the ground beside it, and the subject over nothing.
    float highest = mover_class(unpack_mover(words)) + 0.25;
    vec4 sum = vec4(textureLod(source, place, 0.0).rgb, 1.0) * 0.1;
    // The taps take turns over the four pixels.
    for (int i = 0; i < TAPS; i++) {
        vec2 at = place + pixel_size * vec2(i & 1, i >> 1 & 1) + smear * ((float(i) + 0.5) / float(TAPS) - 0.5);
        vec4 found = textureLod(source, at, 0.0);
        sum += vec4(found.rgb, 1.0) * step(found.a, highest);
    }
    vec3 mean = max(sum.rgb / sum.a, 0.0) * exposure;
    result = vec4(sqrt(mean / (1.0 + brightest(mean))), ease(3.0, 10.0, length_px));
}
