// Only depth is wanted.
#ifdef CUTOUT
#include "textures.glsl"

in vec3 uv_layer;
#endif

void main() {
#ifdef CUTOUT
    if (detail_at(uv_layer.xy, uv_layer.z).cover < 0.45) {
        discard;
    }
#endif
}
