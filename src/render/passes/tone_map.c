// From radiance, motion blur and bloom to a display's colours.
#include "render/passes/passes.h"

static const Shader shader = {.vertex = "screen.vert",
                              .fragment = "tone_map.frag",
                              .effects = 1U << EFFECT_BLOOM | 1U << EFFECT_MOTION_BLUR};
static const Shader inspect = {
    .vertex = "screen.vert", .fragment = "inspect.frag", .effects = 1U << EFFECT_SSAO};

void pass_tone_map(Frame *frame) {
    target_bind(&frame->targets->toned);
    texture_bind(UNIT_SOURCE, frame->targets->lit.texture);
    texture_bind(UNIT_SECOND_SOURCE, frame->targets->glow.texture);
    Inspection inspection = frame->scene->inspection;
    GLuint program = frame_use(frame, inspection ? &inspect : &shader, DEPTH_IGNORE, BLEND_NONE);
    if (inspection) {
        glUniform1i(glGetUniformLocation(program, "inspection"), (GLint)inspection);
        motion_uniforms_set(frame, program);
    }
    frame_fill(frame);
}
