// Walls, roofs, windows and boulders.
#include "material.glsl"
#include "textures.glsl"

void main() {
    Detail detail = detail_at(uv, layer);
    vec3 normal = normal_gloss.xyz;
    vec3 right = unit(vec3(-normal.y, normal.x, 0.0));
    normal += right * detail.lean.x + cross(normal, right) * detail.lean.y;
    write_shaded(1.0 + detail.colour, normal, normal_gloss.w + 0.4 * detail.gloss,
                 position_glow.w * (1.0 + detail.glow));
}
