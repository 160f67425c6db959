// Paints the pixels that show no surface.
#include "render/passes/passes.h"

static const Shader shader = {.vertex = "screen.vert", .fragment = "sky.frag"};

void pass_sky(Frame *frame) {
    target_bind(&frame->targets->radiance);
    frame_use(frame, &shader, DEPTH_SKY, BLEND_NONE);
    frame_fill(frame);
}
