// Smooths stair-stepped edges, straight into the window unless the picture is still to be resized.
#include "render/passes/passes.h"

static const Shader shader = {.vertex = "screen.vert", .fragment = "antialias.frag"};

void pass_antialias(Frame *frame) {
    if (frame_is_resized(frame)) {
        target_bind(targets_smoothed(frame->targets));
    } else {
        glBindFramebuffer(GL_FRAMEBUFFER, 0);
        glViewport(frame->viewport.x, frame->viewport.y, frame->viewport.width, frame->viewport.height);
    }
    texture_bind(UNIT_SOURCE, frame->targets->toned.texture);
    frame_use(frame, &shader, DEPTH_IGNORE, BLEND_NONE);
    frame_fill(frame);
}
