// A modelled surface under its own texture.
#include "material.glsl"

uniform sampler2D skin_map;

void main() {
    vec4 texel = texture(skin_map, uv);
    write_shaded(sqrt(texel.rgb), normal_gloss.xyz, normal_gloss.w * texel.a, position_glow.w);
}
