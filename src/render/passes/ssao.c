// Darkens corners and creases: a noisy estimate at half the size, then a blur that keeps to each surface.
#include "render/passes/passes.h"

static const Shader estimate = {.vertex = "screen.vert", .fragment = "ssao.frag"};
static const Shader blur = {.vertex = "screen.vert", .fragment = "ssao_blur.frag"};

void pass_ssao(Frame *frame) {
    const Targets *targets = frame->targets;
    target_bind(&targets->rough_occlusion);
    frame_use(frame, &estimate, DEPTH_IGNORE, BLEND_NONE);
    frame_fill(frame);

    target_bind(&targets->occlusion);
    texture_bind(UNIT_SOURCE, targets->rough_occlusion.texture);
    frame_use(frame, &blur, DEPTH_IGNORE, BLEND_NONE);
    frame_fill(frame);
    texture_bind(UNIT_OCCLUSION, targets->occlusion.texture);
}
