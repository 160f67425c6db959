// How far ahead the opaque surface in a pixel lies.
#include "surface.glsl"

#if FORWARD
uniform sampler2D surfaces; // the depth buffer

float depth_at(ivec2 pixel) {
    return NEAR_M / (1.0 - texelFetch(surfaces, pixel, 0).r * (1.0 - NEAR_M / FAR_M));
}
#else
uniform usampler2D surfaces;

float depth_at(ivec2 pixel) {
    return unpack_depth(texelFetch(surfaces, pixel, 0));
}
#endif
