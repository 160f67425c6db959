#include "instance.glsl"

out vec4 colour; // the square root of albedo; then openness to the sky, or opacity
out vec4 normal_gloss;
out vec4 position_glow;
out vec2 uv;
flat out float presence;

// The square root of the linear value.
vec3 root_of_srgb(vec3 encoded) {
    return sqrt(encoded * (0.0125 + encoded * (0.6822 + encoded * 0.3053)));
}

void main() {
    vec3 position = placed_position();
    vec3 tint = root_of_srgb(instance_tint.rgb);
    colour = vec4(root_of_srgb(vertex_colour.rgb) * mix(vec3(1.0), tint, vertex_finish.z), vertex_colour.a);
    // Normals scale by the inverse; this is that, times the determinant.
    normal_gloss = vec4(unit(turn(vertex_normal * instance_scale.yzx * instance_scale.zxy)), vertex_finish.x);
    position_glow = vec4(position, vertex_finish.y * instance_position.w);
    uv = vertex_uv;
    presence = instance_tint.a;
    gl_Position = projection * vec4(position, 1.0);
}
