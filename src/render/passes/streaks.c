// The long reflections of lamps in a wet road. They lie far outside a lamp's range, where the light grid
// does not take it, but in so narrow a strip below it that a quad for each is cheap.
#include "render/passes/passes.h"

static const Shader shader = {
    .vertex = "streak.vert", .fragment = "streak.frag", .effects = 1U << EFFECT_FOG};

void pass_streaks(Frame *frame) {
    if (frame->scene->atmosphere.wetness > 0) {
        frame_draw_lamps(frame, &shader, frame->budget->streak_distance_m, DEPTH_SURFACES,
                         frame->forward ? BLEND_ADD_WHERE_WET : BLEND_ADD);
    }
}
