// The texture that noise.h describes.
#include "frame.glsl"

uniform sampler2D noise_map, noise_mipmaps;

// Centred on zero.
vec4 noise_at(vec2 place) {
#if SHADING == 0
    // Without mipmaps, it fades with depth before it can shimmer, the finer channels first.
    return (texture(noise_map, place) - 0.5) * clamp(gl_FragCoord.w * vec4(160.0, 16.0, 16.0, 16.0) - 0.2, 0.0, 1.0);
#else
    return texture(noise_mipmaps, place) - 0.5;
#endif
}

// A second layer turned by this never lines up with the first, which hides that both repeat.
const mat2 ASKEW = mat2(0.8, 0.6, -0.6, 0.8);
