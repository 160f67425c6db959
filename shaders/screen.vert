// A quad over the whole target, at the far plane.
#include "frame.glsl"

out vec2 place;

void main() {
    relay_frame();
    place = vec2(gl_VertexID & 1, gl_VertexID >> 1);
    gl_Position = vec4(place * 2.0 - 1.0, 1.0, 1.0);
#if FORWARD && defined(TO_WINDOW)
    place.y = 1.0 - place.y; // it was drawn upside down
#endif
}
