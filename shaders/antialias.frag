// Finds the edge that a pixel lies on, walks along it to the stair's ends, and blends across it by as much
// as the true line would cover.
#include "frame.glsl"

uniform sampler2D source; // with luma in alpha

const float LEAST_CONTRAST = 0.035, RELATIVE_CONTRAST = 0.12;
const float LONGEST_WALK = 16.0;

in vec2 place;
out vec4 result;

vec4 neighbour(vec2 offset) {
    return textureLod(source, place + offset, 0.0);
}

void main() {
    vec2 eastward = vec2(pixel_size.x, 0.0), northward = vec2(0.0, pixel_size.y);
    vec4 centre = neighbour(vec2(0.0));
    vec4 west = neighbour(-eastward), east = neighbour(eastward);
    vec4 south = neighbour(-northward), north = neighbour(northward);

    vec4 steps = abs(vec4(west.a, east.a, south.a, north.a) - centre.a);
    bool level = steps.z + steps.w >= steps.x + steps.y;
    bool onward = level ? steps.w > steps.z : steps.y > steps.x;
    vec4 other = level ? (onward ? north : south) : (onward ? east : west);
    float contrast = abs(other.a - centre.a);
    bool edge = contrast > max(LEAST_CONTRAST, RELATIVE_CONTRAST * max(centre.a, other.a));

    vec2 along = level ? eastward : northward, beside = (level ? northward : eastward) * (onward ? 1.0 : -1.0);
    float mean = 0.5 * (centre.a + other.a);
    vec2 walked = vec2(0.0), change = vec2(0.0), walking = vec2(1.0);
    float stride = 1.0;
    // The first step is taken whatever the pixel: a software rasteriser would run it anyway.
    do {
        walked += walking * stride;
        vec2 back = along * -walked.x, forth = along * walked.y;
        vec2 found = 0.5 * vec2(neighbour(back).a + neighbour(beside + back).a,
                                neighbour(forth).a + neighbour(beside + forth).a) - mean;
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
