// Smooths stair-stepped edges, and puts the picture in the window.
#include "render/passes/passes.h"

static const Shader smooth = {.vertex = "screen.vert", .fragment = "antialias.frag"};
static const Shader stretch = {.vertex = "screen.vert", .fragment = "stretch.frag"};

static void filter(Frame *frame, const Shader *shader, const Target *source) {
    texture_bind(UNIT_SOURCE, source->texture);
    frame_use(frame, shader, DEPTH_IGNORE, BLEND_NONE);
    frame_fill(frame);
}

void pass_antialias(Frame *frame) {
    const Targets *targets = frame->targets;
    Viewport viewport = frame->viewport;
    bool stretched = targets->toned.width != viewport.width || targets->toned.height != viewport.height;
    if (stretched) {
        target_bind(&targets->smoothed);
        filter(frame, &smooth, &targets->toned);
    }
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    glViewport(viewport.x, viewport.y, viewport.width, viewport.height);
    filter(frame, stretched ? &stretch : &smooth, stretched ? &targets->smoothed : &targets->toned);
}
