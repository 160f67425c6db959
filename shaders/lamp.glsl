// One corner of a lamp's quad; lamps.h has the layout.
#include "air.glsl"

layout(location = 0) in vec4 lamp_position; // and the halo's radius
layout(location = 1) in vec3 lamp_colour;

// From -1 to 1.
vec2 quad_corner() {
    return vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0;
}
