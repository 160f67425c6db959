// Cards of grass and leaves. Both sides take the same normal, as the plant is lit as a whole.
#include "material.glsl"
#include "textures.glsl"

void main() {
    Detail detail = detail_at(uv, layer);
    // Mipmaps thin a leaf out, so the outline is drawn wider far away. The top edge would wrap round to the
    // root.
    if (detail.cover < 0.3 + 0.2 * saturate(gl_FragCoord.w * 10.0) || uv.y > 0.98) {
        discard;
    }
    vec3 normal = normal_gloss.xyz + 0.5 * vec3(detail.lean, 0.0);
    write_shaded(1.0 + detail.colour, normal, normal_gloss.w, position_glow.w);
}
