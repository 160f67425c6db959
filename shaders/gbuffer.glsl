// What the geometry pass has left at a place in the view.
#include "surface.glsl"

uniform usampler2D surfaces, surface_looks;
uniform sampler2D depth_map; // in their stead, on the forward path

// A half that goes unused is not fetched.
uvec4 words_at(vec2 place) {
    return uvec4(textureLod(surfaces, place, 0.0).xy, textureLod(surface_looks, place, 0.0).xy).xzwy;
}

float depth_at(vec2 place) {
#if FORWARD
    return NEAR_M / (1.0 - textureLod(depth_map, place, 0.0).r * (1.0 - NEAR_M / FAR_M));
#else
    return unpack_depth(words_at(place));
#endif
}
