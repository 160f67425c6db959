// Compiles each variant of a pass's shader when it is first drawn with. Variants stand in for branches,
// of which a software rasteriser runs both sides.
#pragma once

#include "render/program.h"
#include "render/quality.h"

// The uniform block that shaders/frame.glsl declares.
enum { FRAME_BLOCK_BINDING = 0 };

// A constant that a pass owns; its address names it. Beside its own defines it is given SHADING and
// CASCADES from the preset's budget, and WITH_FOG and the like as 0 or 1.
typedef struct {
    const char *vertex, *fragment, *defines; // as in ProgramDesc
    unsigned effects;                        // bit (1 << effect) for each WITH_ that it reads
} Shader;

// Zero is an empty cache.
typedef struct {
    struct {
        const Shader *shader;
        Quality quality;
        GLuint program;
    } variants[128];
    int count;
} ShaderCache;

GLuint shader_cache_get(ShaderCache *cache, const Shader *shader, Quality quality);
void shader_cache_free(ShaderCache *cache);
