// A modelled surface under its own texture.
#include "surface.glsl"

uniform sampler2D skin_map;

in vec4 colour, normal_gloss, position_glow;
in vec2 uv;
flat in float mover;
out uvec4 words;

void main() {
    vec4 texel = texture(skin_map, uv);
    words = pack_surface(gl_FragCoord.w, vec4(colour.rgb * sqrt(texel.rgb), colour.a), normal_gloss.xyz,
                         normal_gloss.w * texel.a, position_glow.w, KIND_PLAIN);
    words = with_mover(words, mover);
}
