// Times a frame's passes with GL's timestamp queries.
#pragma once

#include "render/renderer.h"

#include <glad/gl.h>

typedef struct {
    GLuint stamps[RENDER_MAX_PASSES + 1]; // before the first pass, and after each
    bool serial;
} PassTimer;

// A software rasteriser takes each tile through several passes at once, so its passes must be `serial`: each
// is finished before the next begins.
PassTimer pass_timer_create(bool serial);
void pass_timer_free(PassTimer *timer);
// Call it with 0 before the first pass, and then after each, drawn or not.
void pass_timer_mark(const PassTimer *timer, int passes_done);
// Waits for GL, and adds each pass's time.
void pass_timer_read(const PassTimer *timer, RenderStats *stats);
