// One step of the chain in passes/bloom.c.
#include "frame.glsl"

uniform sampler2D source, second_source;
uniform vec3 taps; // how far apart, and a gain

in vec2 place;
out vec4 result;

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
    // Bytes are far quicker to filter than floats; the root keeps the faint rim smooth.
    colour = sqrt(max(colour + 0.5 * texture(second_source, place).rgb, 0.0) * (1.0 / 16.0));
#endif
    result = vec4(colour, 1.0);
}
