// Averages a block of three by three, but not across a step in depth.
#include "frame.glsl"

uniform sampler2D source;

out vec4 result;

void main() {
    vec2 texel = 1.0 / ceil(0.5 / pixel_size - 0.01), place = gl_FragCoord.xy * texel;
    float depth = textureLod(source, place, 0.0).g;
    vec2 sum = vec2(0.0);
    for (int i = 0; i < 9; i++) {
        vec2 found = textureLod(source, place + texel * vec2(i % 3 - 1, i / 3 - 1), 0.0).rg;
        sum += vec2(found.r, 1.0) * saturate(1.5 - abs(found.g - depth) * 60.0);
    }
    result = vec4(sum.x / sum.y);
}
