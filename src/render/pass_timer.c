#include "render/pass_timer.h"

PassTimer pass_timer_create(bool serial) {
    PassTimer timer = {.serial = serial};
    glGenQueries(COUNT_OF(timer.stamps), timer.stamps);
    return timer;
}

void pass_timer_free(PassTimer *timer) {
    glDeleteQueries(COUNT_OF(timer->stamps), timer->stamps);
}

void pass_timer_mark(const PassTimer *timer, int passes_done) {
    glQueryCounter(timer->stamps[passes_done], GL_TIMESTAMP);
    if (timer->serial) {
        glFinish();
    }
}

static GLuint64 stamp_ns(const PassTimer *timer, int index) {
    GLuint64 time_ns = 0;
    glGetQueryObjectui64v(timer->stamps[index], GL_QUERY_RESULT, &time_ns);
    return time_ns;
}

void pass_timer_read(const PassTimer *timer, RenderStats *stats) {
    for (int i = 0; i < stats->pass_count; i++) {
        stats->pass_ms[i] += 1e-6f * (float)(stamp_ns(timer, i + 1) - stamp_ns(timer, i));
    }
}
