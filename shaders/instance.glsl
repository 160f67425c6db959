// A mesh's vertex and the instance that places it. meshes.h has the same locations.
#include "frame.glsl"

layout(location = 0) in vec3 vertex_position;
layout(location = 1) in vec3 vertex_normal;
layout(location = 2) in vec2 vertex_uv;
layout(location = 3) in vec4 vertex_colour;
layout(location = 4) in vec4 vertex_finish; // gloss, glow, tint, sway
layout(location = 5) in vec4 vertex_texture; // in x; or a Facade
layout(location = 6) in vec4 instance_orientation;
layout(location = 7) in vec4 instance_position; // and glow
layout(location = 8) in vec4 instance_scale; // and mover
layout(location = 9) in vec4 instance_tint;

vec3 turn(vec3 local) {
    vec3 axis = instance_orientation.xyz;
    return local + 2.0 * cross(axis, cross(axis, local) + instance_orientation.w * local);
}

// Like a sine with a period of one, at a fraction of the cost.
vec2 wave(vec2 phase) {
    vec2 saw = fract(phase) * 2.0 - 1.0;
    return 4.0 * saw * (1.0 - abs(saw));
}

vec3 placed_position() {
    vec3 world = instance_position.xyz + turn(vertex_position * instance_scale.xyz);
    // Slow gusts cross the land, and branches flutter within them.
    vec2 wind = wave(vec2(dot(world.xy, vec2(0.021, 0.013)), dot(world, vec3(0.11, 0.17, 0.13))) -
                     time_s * vec2(0.21, 0.57));
    world.xy += vertex_finish.w * (wind.x * vec2(0.26, 0.16) + wind.y * vec2(-0.05, 0.08));
    return world - eye;
}
