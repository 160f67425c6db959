#include "instance.glsl"

uniform vec4 fit;

#ifdef CUTOUT
out vec3 uv_layer;
#endif

void main() {
    relay_frame();
#ifdef CUTOUT
    uv_layer = vec3(vertex_uv, vertex_texture.x);
#endif
    vec3 position = mat3(to_sun_axes) * placed_position();
    gl_Position = vec4(position.xy * fit.w + fit.xy, position.z, 1.0);
}
