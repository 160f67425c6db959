#include "lamp.glsl"

const float SMALLEST_PIXELS = 4.0, LARGEST_RAD = 0.16;

out vec2 corner;
flat out vec3 colour;
flat out vec2 ball; // the depth of its front, and 1 / its thickness

void main() {
    relay_frame();
    vec3 position = lamp_position.xyz;
    float depth_m = dot(position, eye_forward);
    float true_rad = lamp_position.w / depth_m;
    float shown_rad =
        clamp(true_rad, SMALLEST_PIXELS * pixel_rad, max(LARGEST_RAD, SMALLEST_PIXELS * pixel_rad));
    // One that is enlarged to stay visible dims; one that the camera is about to pass fades.
    float strength = sqrt(min(true_rad / shown_rad, 1.0)) * smoothstep(0.25, 2.5, depth_m);
    // Fog hides a lamp less than it hides a wall, as it also scatters more of its light.
    colour = lamp_colour * strength * sqrt(clearness(position, length(position)));

    float radius_m = shown_rad * depth_m;
    float front_m = max(depth_m - radius_m, 0.3);
    ball = vec2(front_m, 1.0 / radius_m);
    corner = quad_corner();
    vec3 right = unit(eye_right);
    vec3 rim = position + (right * corner.x + cross(right, eye_forward) * corner.y) * radius_m;
    gl_Position = projection * vec4(rim * (front_m / depth_m), 1.0);
}
