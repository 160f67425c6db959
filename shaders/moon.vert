// A square round the moon. It is square on the screen, where a wide lens would draw a true disc as an egg.
#include "frame.glsl"

out vec2 face;

void main() {
    relay_frame();
    face = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0;
    float ahead = dot(to_sun, eye_forward);
    vec2 centre = (projection * vec4(to_sun, 0.0)).xy / max(ahead, 0.01);
    vec2 radius = sun_disc_rad / vec2(length(eye_right), length(eye_up));
    gl_Position = vec4(centre + face * radius * step(0.01, ahead), 1.0, 1.0);
}
