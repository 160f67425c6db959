// Spreads what is brighter than white: down a chain of ever smaller textures, and summed on the way back.
#include "render/passes/passes.h"

static const Shader extract = {
    .vertex = "screen.vert", .fragment = "bloom.frag", .defines = "#define EXTRACT\n"};
static const Shader shrink = {.vertex = "screen.vert", .fragment = "bloom.frag"};
static const Shader finish = {
    .vertex = "screen.vert", .fragment = "bloom.frag", .defines = "#define FINISH\n"};

// How much of each level the next larger one takes; less gives a tighter glow.
static const float spread = 0.85f;
static const int summed_levels = 5;

// Four bilinear taps, `reach` of the source's texels from the centre along each axis.
static void blur(Frame *frame, GLuint program, const Target *from, const Target *to, float reach,
                 float gain) {
    target_bind(to);
    texture_bind(UNIT_SOURCE, from->texture);
    glUniform3f(glGetUniformLocation(program, "taps"), reach / from->width, reach / from->height, gain);
    frame_fill(frame);
}

void pass_bloom(Frame *frame) {
    const Targets *targets = frame->targets;
    const Target *levels = targets->bloom;
    glBindSampler(UNIT_SOURCE, frame->resources->smooth_sampler);
    blur(frame, frame_use(frame, &extract, DEPTH_IGNORE, BLEND_NONE), &targets->lit, &levels[0], 1, 1);

    GLuint program = frame_use(frame, &shrink, DEPTH_IGNORE, BLEND_NONE);
    // The glow is as wide, as a part of the view, at any resolution.
    int base = targets->bloom_base;
    int last = base + summed_levels - 1;
    for (int i = 1; i <= last; i++) {
        blur(frame, program, &levels[i - 1], &levels[i], 0.9f, 1);
    }
    frame_use(frame, &shrink, DEPTH_IGNORE, BLEND_ADD);
    for (int i = last; i > base + 1; i--) {
        blur(frame, program, &levels[i], &levels[i - 1], 0.6f, spread);
    }
    texture_bind(UNIT_SECOND_SOURCE, levels[base].texture);
    blur(frame, frame_use(frame, &finish, DEPTH_IGNORE, BLEND_NONE), &levels[base + 1], &targets->glow, 0.5f,
         1);
    glBindSampler(UNIT_SOURCE, 0);
}
