// Smears each pixel along the way that it moves while the shutter is open.
#include "render/passes/passes.h"

static const Shader shader = {.vertex = "screen.vert", .fragment = "motion_blur.frag"};

// Standing, and at full speed. It does not depend on how long a frame takes.
static const float shutters_s[2] = {1.0f / 400, 1.0f / 130};

void motion_uniforms_set(const Frame *frame, GLuint program) {
    const Scene *scene = frame->scene;
    float shutter_s = scene->frozen ? 0 : lerp(shutters_s[0], shutters_s[1], scene->speed_factor);
    vec3s travels[SCENE_MAX_MOVERS];
    for (int i = 0; i < SCENE_MAX_MOVERS; i++) {
        travels[i] =
            glms_vec3_scale(glms_vec3_sub(scene->lists->velocities[i], scene->drift.velocity), shutter_s);
    }
    vec3s turn = glms_vec3_scale(scene->drift.spin, shutter_s);
    glUniform3fv(glGetUniformLocation(program, "travels"), SCENE_MAX_MOVERS, travels[0].raw);
    glUniform3fv(glGetUniformLocation(program, "eye_turn"), 1, turn.raw);
}

void pass_motion_blur(Frame *frame) {
    target_bind(&frame->targets->smeared);
    texture_bind(UNIT_SOURCE, frame->targets->lit.texture);
    motion_uniforms_set(frame, frame_use(frame, &shader, DEPTH_IGNORE, BLEND_NONE));
    frame_fill(frame);
    texture_bind(UNIT_SMEARED, frame->targets->smeared.texture);
}
