#include "app/orbiting.h"

#define TURN_RADPS 1.7f
#define TILT_RADPS 1.0f
// For a drag over the window's whole height.
#define DRAG_RAD 3.0f
#define ZOOM_DOUBLINGS_PER_S 1.4f
#define ZOOM_DOUBLINGS_PER_NOTCH 0.2f

void orbiting_steer(Orbit *orbit, Look look, int window_height_px, float dt_s) {
    vec2s drag_rad = glms_vec2_scale(look.drag_px, DRAG_RAD / max_int(window_height_px, 1));
    vec2s turn_rad =
        v2(look.held.x * TURN_RADPS * dt_s - drag_rad.x, look.held.y * TILT_RADPS * dt_s + drag_rad.y);
    float doublings = look.zoom * ZOOM_DOUBLINGS_PER_S * dt_s + look.notches * ZOOM_DOUBLINGS_PER_NOTCH;
    orbit_move(orbit, turn_rad, exp2f(-doublings), dt_s);
}
