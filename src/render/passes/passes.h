// The steps of a frame. The table in renderer.c orders them; docs/rendering.md describes them.
#pragma once

#include "render/frame.h"

void pass_shadows(Frame *frame);
void pass_cube_maps(Frame *frame);
void pass_geometry(Frame *frame);
void pass_ssao(Frame *frame);
void pass_lighting(Frame *frame);
void pass_mirror(Frame *frame);
void pass_sky(Frame *frame);
void pass_streaks(Frame *frame);
void pass_skids(Frame *frame);
void pass_decals(Frame *frame);
void pass_glass(Frame *frame);
void pass_particles(Frame *frame);
void pass_halos(Frame *frame);
void pass_motion_blur(Frame *frame);
void pass_bloom(Frame *frame);
void pass_tone_map(Frame *frame);
void pass_antialias(Frame *frame);
void pass_present(Frame *frame);

typedef enum { SKY_BEHIND_SCENE, SKY_CUBE_MAP } SkyUse;

// Draws the sky into the bound target.
void sky_paint(Frame *frame, SkyUse use);
// For a program that includes shaders/motion.glsl.
void motion_uniforms_set(const Frame *frame, GLuint program);

// Those that shaders/shade.glsl reads.
#define SHADE_EFFECTS                                                                                        \
    (1U << EFFECT_SHADOWS | 1U << EFFECT_REFLECTIONS | 1U << EFFECT_FOG | 1U << EFFECT_LIGHTS)
