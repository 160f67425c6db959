// Walls, roofs, windows and boulders.
#include "surface.glsl"
#include "textures.glsl"

in vec4 colour, normal_gloss, position_glow;
in vec2 uv;
flat in float layer, mover;
out uvec4 words;

void main() {
    Detail detail = detail_at(uv, layer);
    vec3 normal = normal_gloss.xyz;
    vec3 right = unit(vec3(-normal.y, normal.x, 0.0));
    normal += right * detail.lean.x + cross(normal, right) * detail.lean.y;
    words =
        pack_surface(gl_FragCoord.w, vec4(colour.rgb * (1.0 + detail.colour), colour.a), normal,
                     normal_gloss.w + 0.4 * detail.gloss, position_glow.w * (1.0 + detail.glow), KIND_PLAIN);
    words = with_mover(words, mover);
}
