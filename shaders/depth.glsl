// How far ahead the opaque surface at a place in the view lies.
#include "surface.glsl"

#if FORWARD
uniform sampler2D surfaces; // the depth buffer

float depth_at(vec2 place) {
    return NEAR_M / (1.0 - textureLod(surfaces, place, 0.0).r * (1.0 - NEAR_M / FAR_M));
}
#else
uniform usampler2D surfaces, surface_looks;

// A half that goes unused is not fetched.
uvec4 words_at(vec2 place) {
    return uvec4(textureLod(surfaces, place, 0.0).xy, textureLod(surface_looks, place, 0.0).xy).xzwy;
}

float depth_at(vec2 place) {
    return unpack_depth(words_at(place));
}
#endif
