// Finds the edge that a pixel lies on, walks along it to the stair's ends, and blends across it by as much
// as the true line would cover.
#include "frame.glsl"

uniform sampler2D source; // with luma in alpha

const float LEAST_CONTRAST = 0.035, RELATIVE_CONTRAST = 0.12;
const float LONGEST_WALK = SHADING == 0 ? 5.0 : 16.0;

in vec2 place;
out vec4 result;

vec4 neighbour(ivec2 pixel, ivec2 last) {
    return texelFetch(source, clamp(pixel, ivec2(0), last), 0);
}

void main() {
    ivec2 last = textureSize(source, 0) - 1;
    ivec2 pixel = ivec2(place * vec2(last + 1));
    vec4 centre = texelFetch(source, pixel, 0);
    vec4 west = neighbour(pixel - ivec2(1, 0), last), east = neighbour(pixel + ivec2(1, 0), last);
    vec4 south = neighbour(pixel - ivec2(0, 1), last), north = neighbour(pixel + ivec2(0, 1), last);

    vec4 steps = abs(vec4(west.a, east.a, south.a, north.a) - centre.a);
    bool level = steps.z + steps.w >= steps.x + steps.y;
    bool onward = level ? steps.w > steps.z : steps.y > steps.x;
    vec4 other = level ? (onward ? north : south) : (onward ? east : west);
    float contrast = abs(other.a - centre.a);
    bool edge = contrast > max(LEAST_CONTRAST, RELATIVE_CONTRAST * max(centre.a, other.a));

    ivec2 along = level ? ivec2(1, 0) : ivec2(0, 1);
    ivec2 beside = pixel + (onward ? along.yx : -along.yx);
    float mean = 0.5 * (centre.a + other.a);
    vec2 walked = vec2(0.0), change = vec2(0.0), walking = vec2(1.0);
    float stride = 1.0;
    // The first step is taken whatever the pixel: a software rasteriser would run it anyway.
    do {
        walked += walking * stride;
        ivec2 back = along * -int(walked.x), forth = along * int(walked.y);
        vec2 found = 0.5 * vec2(neighbour(pixel + back, last).a + neighbour(beside + back, last).a,
                                neighbour(pixel + forth, last).a + neighbour(beside + forth, last).a) - mean;
        change = mix(change, found, walking);
        walking *= step(abs(found), vec2(0.25 * contrast));
        stride = floor(1.0 + 0.4 * max(walked.x, walked.y));
    } while (edge && walking.x + walking.y > 0.0 && max(walked.x, walked.y) < LONGEST_WALK);
    walked += walking * walked; // an end that was not found is guessed

    // Only the pixel on the side towards which the nearer end steps is cut by the line.
    float nearer_change = walked.x < walked.y ? change.x : change.y;
    bool cut = (nearer_change < 0.0) != (centre.a < mean) && walking.x + walking.y < 2.0;
    float stair = cut ? 0.5 - (min(walked.x, walked.y) - 0.5) / (walked.x + walked.y - 1.0) : 0.0;
    // Specks and diagonals have no stair to measure.
    float speck = saturate(abs(0.25 * (west.a + east.a + south.a + north.a) - centre.a) / (contrast + 1e-4));
    result = vec4(mix(centre.rgb, other.rgb, edge ? max(stair, 0.5 * speck * sqrt(speck)) : 0.0), 1.0);
}
