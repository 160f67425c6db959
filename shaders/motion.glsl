// How far each pixel moves while the shutter is open; motion_uniforms_set fills the uniforms.
#include "surface.glsl"

uniform vec3 travels[MAX_MOVERS]; // of each mover, as the eye sees it
uniform vec3 eye_turn;

// As a part of the view.
vec2 smear_at(uvec4 words, vec2 place) {
    uint mover = unpack_mover(words);
    vec3 ray = ray_through(place);
    vec3 travel = travels[mover] / unpack_depth(words) - cross(eye_turn, ray);
    vec4 clip = projection * vec4(travel, 0.0);
    return mover == MOVER_SUBJECT ? vec2(0.0) : 0.5 * (clip.xy - (place * 2.0 - 1.0) * clip.w);
}
