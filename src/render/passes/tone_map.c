// From radiance and bloom to a display's colours.
#include "render/passes/passes.h"

static const Shader shader = {
    .vertex = "screen.vert", .fragment = "tone_map.frag", .effects = 1U << EFFECT_BLOOM};

void pass_tone_map(Frame *frame) {
    target_bind(&frame->targets->toned);
    texture_bind(UNIT_SOURCE, frame->targets->radiance.texture);
    texture_bind(UNIT_SECOND_SOURCE, frame->targets->glow.texture);
    frame_use(frame, &shader, DEPTH_IGNORE, BLEND_NONE);
    frame_fill(frame);
}
