// Surfaces that are just what their vertices say.
#include "surface.glsl"

uniform uint kind;

in vec4 colour, normal_gloss, position_glow;
flat in float mover;
out uvec4 words;

void main() {
    words = pack_surface(gl_FragCoord.w, colour, normal_gloss.xyz, normal_gloss.w, position_glow.w, kind);
    words = with_mover(words, mover);
}
