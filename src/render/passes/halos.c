// The glow of the air round each lamp.
#include "render/passes/passes.h"

static const Shader shader = {.vertex = "halo.vert", .fragment = "halo.frag", .effects = 1U << EFFECT_FOG};

void pass_halos(Frame *frame) {
    target_bind(&frame->targets->radiance);
    frame_use(frame, &shader, DEPTH_TEST, BLEND_ADD);
    lamps_draw(&frame->resources->lamps, frame->scene->lists, &frame->lens, LENS_FAR_M, frame->stats);
}
