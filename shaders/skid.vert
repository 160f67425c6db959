// Skid in scene.h is the record.
#include "air.glsl"

layout(location = 0) in vec4 start_centre;
layout(location = 1) in vec4 start_left;
layout(location = 2) in vec4 end_centre;
layout(location = 3) in vec4 end_left;
layout(location = 4) in vec4 tint_roughness;

// Drawn this much nearer along the line of sight, a mark clears the ground's facets and does not seem to move.
const float PULL_M = 0.1, PULL_SHARE = 0.004;

out vec3 place_strength; // from -1 to 1 across, and metres along
flat out vec4 look;

void main() {
    relay_frame();
    vec4 centre = gl_VertexID < 2 ? start_centre : end_centre;
    vec4 left = gl_VertexID < 2 ? start_left : end_left;
    float side = float(gl_VertexID & 1) * 2.0 - 1.0;
    vec3 position = centre.xyz - eye + left.xyz * side;
    float distance_m = length(position);
    place_strength = vec3(side, left.w, centre.w * square(clearness(position, distance_m)));
    look = tint_roughness;
    gl_Position = projection * vec4(position * (1.0 - PULL_SHARE - PULL_M / max(distance_m, 1.0)), 1.0);
}
