// Compiles each variant of a pass's shader when it is first drawn with. Variants stand in for branches,
// of which a software rasteriser runs both sides.
#pragma once

#include "render/program.h"
#include "render/quality.h"

// The uniform block that shaders/frame.glsl declares.
enum { FRAME_BLOCK_BINDING = 0 };

// A constant that a pass owns; its address names it. Beside its own defines it is given SHADING and
// CASCADES from the preset's budget, and FORWARD, RELAY, WITH_FOG and the like as 0 or 1.
typedef struct {
    const char *vertex, *fragment, *defines; // as in ProgramDesc
    unsigned effects;                        // bit (1 << effect) for each WITH_ that it reads
} Shader;

typedef struct {
    const Shader *shader;
    Quality quality;
    bool forward;
} Variant;

// Zero is an empty cache.
typedef struct {
    bool relay; // see shaders/frame.glsl
    Variant variants[128];
    GLuint programs[128];
    int count;
} ShaderCache;

GLuint shader_cache_get(ShaderCache *cache, Variant variant);
void shader_cache_free(ShaderCache *cache);
