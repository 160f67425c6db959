// Paints the pixels that show no surface.
#include "render/passes/passes.h"

static const Shader sky = {.vertex = "screen.vert", .fragment = "sky.frag"};
// The few pixels round the moon are painted again, so that the rest do not pay for it.
static const Shader moon = {.vertex = "moon.vert", .fragment = "sky.frag", .defines = "#define MOON\n"};

void pass_sky(Frame *frame) {
    target_bind(&frame->targets->radiance);
    frame_use(frame, &sky, DEPTH_SKY, BLEND_NONE);
    frame_fill(frame);
    frame_use(frame, &moon, DEPTH_SKY, BLEND_NONE);
    frame_fill(frame);
}
