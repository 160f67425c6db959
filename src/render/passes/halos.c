// The glow of the air round each lamp.
#include "render/passes/passes.h"

static const Shader shader = {.vertex = "halo.vert", .fragment = "halo.frag", .effects = 1U << EFFECT_FOG};

void pass_halos(Frame *frame) {
    frame_draw_lamps(frame, &shader, LENS_FAR_M, DEPTH_TEST, BLEND_PREMULTIPLIED);
}
