// Cards of grass and leaves. Both sides take the same normal, as the plant is lit as a whole.
#include "surface.glsl"
#include "textures.glsl"

in vec4 colour, normal_gloss, position_glow;
in vec2 uv;
flat in float layer;
out uvec4 words;

void main() {
    Detail detail = detail_at(uv, layer);
    // Mipmaps thin a leaf out, so the outline is drawn wider far away. The top edge would wrap round to the
    // root.
    if (detail.cover < 0.3 + 0.2 * saturate(gl_FragCoord.w * 10.0) || uv.y > 0.98) {
        discard;
    }
    vec3 normal = normal_gloss.xyz + 0.5 * vec3(detail.lean, 0.0);
    words = pack_surface(gl_FragCoord.w, vec4(colour.rgb * (1.0 + detail.colour), colour.a), normal,
                         normal_gloss.w, position_glow.w, KIND_FOLIAGE);
}
