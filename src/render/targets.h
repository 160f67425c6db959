// The textures that passes draw into and read from.
#pragma once

#include "core/maths.h"

#include <glad/gl.h>

// Every shader finds a kind of texture on the same unit, under the name that shader_cache.c gives it.
typedef enum {
    UNIT_SOURCE,
    UNIT_SECOND_SOURCE,
    UNIT_SURFACES,
    UNIT_SURFACE_LOOKS,
    UNIT_DEPTH,
    UNIT_SHADOWS,
    UNIT_NOISE,
    UNIT_GROUND_NOISE,
    UNIT_LIGHTS,
    UNIT_COLOURS,
    UNIT_FINISHES,
    UNIT_CLOUDS,
    UNIT_OCCLUSION,
    UNIT_SMEARED,
    UNIT_SKY,
    UNIT_PROBE,
    UNIT_SKIN,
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
    bool forward;
    GLuint depth;     // a texture, shared by the next two
    Target lit;       // HDR radiance; on the forward path a display's colours, with wetness in alpha
    Target lit_alone; // the same without the depth, which may then be sampled
    // Only the deferred path has the rest.
    Target surfaces;                            // the G-buffer: see shaders/surface.glsl
    GLuint surface_looks;                       // its second texture
    Target rough_occlusion, occlusion, smeared; // at half the size
    Target bloom[BLOOM_LEVELS];                 // from a quarter of the size down, halving
    int bloom_base;  // the level that is about 200 rows tall, whatever the view's size
    Target glow;     // the finished bloom
    Target toned;    // ready for a display, with luma in alpha
    Target smoothed; // anti-aliased, where it is still to be stretched
} Targets;

enum { CUBE_FACES = 6 };

// Its faces share one texture. Zero is none.
typedef struct {
    Target faces[CUBE_FACES];
    GLuint depth;
} CubeTarget;

// The cube maps, which are all that one frame leaves to the next. Zero is none.
typedef struct {
    CubeTarget sky, probe;
    // Of the last frame.
    int face;
    float time_s;
    vec3s to_sun, horizon, subject_centre;
    bool had_subject;
} Mirrors;

void texture_bind(TextureUnit unit, GLuint texture);
void cube_bind(TextureUnit unit, const CubeTarget *cube);

// Draws into all of it from now on.
void target_bind(const Target *target);
void target_free(Target *target);
// Makes it a depth texture for shadow comparisons, unless it is one of that size already.
void target_fit_shadows(Target *target, int width, int height);

// Remakes them unless they have that size, and are for that path, already.
void targets_fit(Targets *targets, int width, int height, bool forward);
// Makes it when it is first wanted.
const Target *targets_smoothed(Targets *targets);
void targets_free(Targets *targets);

// Likewise, and returns whether it did. With no `probe_texels` there is no probe.
bool mirrors_fit(Mirrors *mirrors, int sky_texels, int probe_texels);
void mirrors_free(Mirrors *mirrors);
