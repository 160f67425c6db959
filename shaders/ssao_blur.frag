// Averages a block of three by three, but not across a step in depth.
#include "frame.glsl"

uniform sampler2D source;

out vec4 result;

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy), last = textureSize(source, 0) - 1;
    float depth = texelFetch(source, pixel, 0).g;
    vec2 sum = vec2(0.0);
    for (int i = 0; i < 9; i++) {
        vec2 found = texelFetch(source, clamp(pixel + ivec2(i % 3 - 1, i / 3 - 1), ivec2(0), last), 0).rg;
        sum += vec2(found.r, 1.0) * saturate(1.5 - abs(found.g - depth) * 60.0);
    }
    result = vec4(sum.x / sum.y);
}
