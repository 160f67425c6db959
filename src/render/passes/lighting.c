// Lights the G-buffer, all in one visit to each pixel: sun, sky, every lamp, reflections and fog.
#include "render/passes/passes.h"

static const Shader shader = {
    .vertex = "screen.vert", .fragment = "lighting.frag", .effects = SHADE_EFFECTS | 1U << EFFECT_SSAO};

void pass_lighting(Frame *frame) {
    target_bind(&frame->targets->lit);
    frame_use(frame, &shader, DEPTH_SURFACES, BLEND_NONE);
    frame_fill(frame);
}
