// The texture that noise.h describes.
#include "frame.glsl"

uniform sampler2D noise_map;
uniform sampler2D ground_noise; // the same, with mipmaps; or with SHADING 0, with no filter at all

const float NOISE_TEXEL = 1.0 / 256.0;

// Centred on zero.
vec4 noise_at(vec2 place) {
#if SHADING == 0
    // Dither stands in for the filter, and it fades with depth before it can shimmer, the finer channels first.
    vec2 dither = fract(gl_FragCoord.xy * mat2(0.7549, 0.5698, 0.4142, 0.866));
    return (texture(ground_noise, place + (dither - 0.5) * NOISE_TEXEL) - 0.5) *
           clamp(gl_FragCoord.w * vec4(160.0, 16.0, 16.0, 16.0) - 0.2, 0.0, 1.0);
#else
    return texture(ground_noise, place) - 0.5;
#endif
}

// A second layer turned by this never lines up with the first, which hides that both repeat.
const mat2 ASKEW = mat2(0.8, 0.6, -0.6, 0.8);
