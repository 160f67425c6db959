// The texture that noise.h describes.
uniform sampler2D noise_map;

// Centred on zero.
vec4 noise_at(vec2 place) {
    return texture(noise_map, place) - 0.5;
}

// A second layer turned by this never lines up with the first, which hides that both repeat.
const mat2 ASKEW = mat2(0.8, 0.6, -0.6, 0.8);
