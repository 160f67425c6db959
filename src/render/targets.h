// The textures that passes draw into and read from.
#pragma once

#include "core/base.h"

#include <glad/gl.h>

// Every shader finds a kind of texture on the same unit, under the name that shader_cache.c gives it.
typedef enum {
    UNIT_SOURCE,
    UNIT_SECOND_SOURCE,
    UNIT_SURFACES,
    UNIT_SHADOWS,
    UNIT_NOISE,
    UNIT_LIGHTS,
    UNIT_COLOURS,
    UNIT_FINISHES,
    UNIT_CLOUDS,
    UNIT_COUNT
} TextureUnit;

// Zero is no target.
typedef struct {
    GLuint framebuffer, texture;
    int width, height;
} Target;

enum { BLOOM_LEVELS = 7 };

// All that depend on the size of the view. Zero is none.
typedef struct {
    GLuint depth;               // shared by the next two, and never sampled
    Target surfaces;            // the G-buffer: see shaders/surface.glsl
    Target radiance;            // HDR
    Target bloom[BLOOM_LEVELS]; // from a quarter of the size down, halving
    int bloom_base;             // the level that is about 200 rows tall, whatever the view's size
    Target glow;                // the finished bloom
    Target toned;               // ready for a display, with luma in alpha
    Target smoothed;            // anti-aliased, where it is still to be stretched
} Targets;

void texture_bind(TextureUnit unit, GLuint texture);

// Draws into all of it from now on.
void target_bind(const Target *target);
void target_free(Target *target);
// Makes it a depth texture for shadow comparisons, unless it is one of that size already.
void target_fit_shadows(Target *target, int width, int height);

// Remakes them unless they have that size already.
void targets_fit(Targets *targets, int width, int height);
void targets_free(Targets *targets);
