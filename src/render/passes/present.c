// Puts the picture in the window, at the window's size, unless anti-aliasing already has.
#include "render/passes/passes.h"

void pass_present(Frame *frame) {
    bool resized = frame_is_resized(frame);
    if (!frame->forward && !resized) {
        return;
    }
    const Target *picture = frame->forward ? &frame->targets->lit_alone : &frame->targets->smoothed;
    Viewport to = frame->viewport;
    glBindFramebuffer(GL_READ_FRAMEBUFFER, picture->framebuffer);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, 0);
    int bottom = frame->forward ? picture->height : 0; // see frame_prepare
    glBlitFramebuffer(0, bottom, picture->width, picture->height - bottom, to.x, to.y, to.x + to.width,
                      to.y + to.height, GL_COLOR_BUFFER_BIT, resized ? GL_LINEAR : GL_NEAREST);
}
