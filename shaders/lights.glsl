// How a surface answers one light, and the sum over the lights of its cell; light_grid.h has the layout.
#include "frame.glsl"

const ivec3 GRID = ivec3(16, 12, 24);
const float FIRST_SLICE_M = 4.0, SLICES_PER_DOUBLING = 3.0;
const vec3 GRIT_TINT = vec3(1.2, 1.1, 0.8); // makes up for the blue of asphalt

struct Receiver {
    vec3 position, normal, to_eye;
    float roughness4; // to the fourth power, as the highlight's formula has it
    float wrap, beam_wrap;
    float grit; // how much it throws back of the near heart of a beam
};

struct Lit {
    vec3 diffuse, specular;
    vec3 arriving; // whichever way the surface faces
};

// `wrap` is how far light creeps round to the far side.
float scattered(vec3 normal, vec3 to_light, float wrap) {
    return max(mix(dot(normal, to_light), 1.0, wrap), 0.0);
}

// The GGX distribution, arranged to need one division and no root.
float highlight(Receiver receiver, vec3 to_light) {
    vec3 halfway = to_light + receiver.to_eye;
    float length2 = dot(halfway, halfway) + 1e-5;
    float aligned2 = square(dot(receiver.normal, halfway));
    float spread = max(length2 - aligned2, 0.0) + aligned2 * receiver.roughness4;
    return receiver.roughness4 * square(length2 / spread) * max(dot(receiver.normal, to_light), 0.0);
}

#if WITH_LIGHTS
uniform usampler2DRect light_grid;

vec2 grid_texel(int index) {
    return vec2(index & 1023, index >> 10) + 0.5;
}

void add_lamps(inout Lit lit, Receiver receiver, vec2 pixel) {
    float depth_m = max(dot(receiver.position, eye_forward), 1.0);
    vec3 place = vec3(pixel * pixel_size * vec2(GRID.xy),
                      log2(depth_m * (1.0 / FIRST_SLICE_M)) * SLICES_PER_DOUBLING + 1.0);
    ivec3 cell = ivec3(clamp(place, vec3(0.0), vec3(GRID - 1)));
    ivec2 span = ivec2(texture(light_grid, grid_texel((cell.z * GRID.y + cell.y) * GRID.x + cell.x)).xy);
    // Tested at the end, because a software rasteriser runs the body once more after a test at the start.
    do {
        vec2 texel = grid_texel(span.x);
        vec4 lamp = uintBitsToFloat(texture(light_grid, texel));
        uvec4 beam = texture(light_grid, texel + vec2(1.0, 0.0));
        vec3 offset = lamp.xyz - receiver.position;
        float distance2 = dot(offset, offset) + 1e-4;
        vec3 to_light = offset * inversesqrt(distance2);
        vec3 axis = vec3(ivec3(beam.xyz & 0xffffu)) * (1.0 / 32767.0) - 1.0;
        float cone = saturate(1.0 - (1.0 + dot(axis, to_light)) * uintBitsToFloat(beam.w));
        float reach2 = distance2 * lamp.w;
        float fade2 = square(max(1.0 - reach2, 0.0));
        float strength = square(cone) * (fade2 / (1.0 + light_falloff * reach2));
        vec3 colour = uintBitsToFloat(beam.xyz & 0xffff0000u) * strength;
        lit.arriving += colour;
        float heart = beam.w == 0u ? 0.0 : receiver.grit * square(square(fade2)) * square(cone);
        float wrap = beam.w == 0u ? receiver.wrap : receiver.beam_wrap;
        lit.diffuse += colour * (scattered(receiver.normal, to_light, wrap) + GRIT_TINT * heart);
#if SHADING > 0
        lit.specular += colour * highlight(receiver, to_light);
#endif
        span.x += 2;
    } while (span.x < span.y);
}
#else
void add_lamps(inout Lit lit, Receiver receiver, vec2 pixel) {
}
#endif
