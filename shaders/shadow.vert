#include "instance.glsl"

uniform vec4 fit;

void main() {
    vec3 position = mat3(to_sun_axes) * placed_position();
    gl_Position = vec4(position.xy * fit.w + fit.xy, position.z, 1.0);
}
