#include "render/still.h"

#include <glad/gl.h>
#include <string.h>

static void blit(const Still *still, int window_height, bool to_window) {
    Viewport view = still->viewport;
    const struct {
        GLuint framebuffer;
        int x, y;
    } ends[2] = {{still->framebuffer, 0, 0}, {0, view.x, window_height - view.y - view.height}};
    int from = !to_window, to = to_window;
    glBindFramebuffer(GL_READ_FRAMEBUFFER, ends[from].framebuffer);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, ends[to].framebuffer);
    glBlitFramebuffer(ends[from].x, ends[from].y, ends[from].x + view.width, ends[from].y + view.height,
                      ends[to].x, ends[to].y, ends[to].x + view.width, ends[to].y + view.height,
                      GL_COLOR_BUFFER_BIT, GL_NEAREST);
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
}

void still_take(Still *still, Viewport viewport, int window_height) {
    if (!still_covers(still, viewport)) {
        still_free(still);
        still->viewport = viewport;
        glGenRenderbuffers(1, &still->pixels);
        glBindRenderbuffer(GL_RENDERBUFFER, still->pixels);
        glRenderbufferStorage(GL_RENDERBUFFER, GL_RGBA8, viewport.width, viewport.height);
        glGenFramebuffers(1, &still->framebuffer);
        glBindFramebuffer(GL_FRAMEBUFFER, still->framebuffer);
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, still->pixels);
    }
    blit(still, window_height, false);
}

void still_show(const Still *still, int window_height) {
    assert(still->framebuffer);
    blit(still, window_height, true);
}

bool still_covers(const Still *still, Viewport viewport) {
    return still->framebuffer && memcmp(&still->viewport, &viewport, sizeof viewport) == 0;
}

void still_free(Still *still) {
    glDeleteFramebuffers(1, &still->framebuffer);
    glDeleteRenderbuffers(1, &still->pixels);
    *still = (Still){0};
}
