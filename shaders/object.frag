// Surfaces that are just what their vertices say.
#include "material.glsl"

void main() {
    write_shaded(vec3(1.0), normal_gloss.xyz, normal_gloss.w, position_glow.w);
}
