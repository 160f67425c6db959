// Puts the picture in the window, at the window's size, unless anti-aliasing already has.
#include "render/passes/passes.h"

static const Shader shader = {
    .vertex = "screen.vert", .fragment = "stretch.frag", .defines = "#define TO_WINDOW\n"};

static void stretch(Frame *frame, const Target *picture, Viewport to) {
    glViewport(to.x, to.y, to.width, to.height);
    texture_bind(UNIT_SOURCE, picture->texture);
    glBindSampler(UNIT_SOURCE, frame->resources->smooth_sampler);
    frame_use(frame, &shader, DEPTH_IGNORE, BLEND_NONE);
    frame_fill(frame);
    glBindSampler(UNIT_SOURCE, 0);
}

void pass_present(Frame *frame) {
    const Target *picture = frame->forward ? &frame->targets->lit_alone : &frame->targets->smoothed;
    Viewport to = frame->viewport;
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    if (frame_is_resized(frame)) {
        stretch(frame, picture, to);
    } else if (frame->forward) {
        if (frame->rehearsing) { // the automatic scale may call for it
            stretch(frame, picture, (Viewport){to.x, to.y, 1, 1});
        }
        glBindFramebuffer(GL_READ_FRAMEBUFFER, picture->framebuffer);
        glBlitFramebuffer(0, to.height, to.width, 0, to.x, to.y, to.x + to.width, to.y + to.height,
                          GL_COLOR_BUFFER_BIT, GL_NEAREST);
    }
}
