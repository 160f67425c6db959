#include "render/shader_cache.h"

#include "render/budget.h"
#include "render/targets.h"

#include <stdio.h>

static const char *const sampler_names[UNIT_COUNT] = {[UNIT_SOURCE] = "source",
                                                      [UNIT_SECOND_SOURCE] = "second_source",
                                                      [UNIT_SURFACES] = "surfaces",
                                                      [UNIT_SURFACE_LOOKS] = "surface_looks",
                                                      [UNIT_DEPTH] = "depth_map",
                                                      [UNIT_SHADOWS] = "shadow_map",
                                                      [UNIT_NOISE] = "noise_map",
                                                      [UNIT_GROUND_NOISE] = "ground_noise",
                                                      [UNIT_LIGHTS] = "light_grid",
                                                      [UNIT_COLOURS] = "colour_maps",
                                                      [UNIT_FINISHES] = "finish_maps",
                                                      [UNIT_CLOUDS] = "cloud_map",
                                                      [UNIT_OCCLUSION] = "occlusion_map",
                                                      [UNIT_SMEARED] = "smeared",
                                                      [UNIT_SKY] = "sky_map",
                                                      [UNIT_PROBE] = "probe_map",
                                                      [UNIT_SKIN] = "skin_map"};

static GLuint compile(Variant variant, bool relay) {
    const Shader *shader = variant.shader;
    Quality quality = variant.quality;
    const Budget *budget = budget_of(quality);
    char defines[512];
    snprintf(defines, sizeof defines,
             "#define FORWARD %d\n#define RELAY %d\n"
             "#define SHADING %d\n#define CASCADES %d\n#define WITH_SHADOWS %d\n#define WITH_REFLECTIONS %d\n"
             "#define WITH_BLOOM %d\n#define WITH_FOG %d\n#define WITH_NORMAL_MAPS %d\n"
             "#define WITH_LIGHTS %d\n#define WITH_SSAO %d\n#define WITH_MOTION_BLUR %d\n%s",
             variant.forward, relay, budget->shading, budget->cascade_count,
             quality_has(quality, EFFECT_SHADOWS), quality_has(quality, EFFECT_REFLECTIONS),
             quality_has(quality, EFFECT_BLOOM), quality_has(quality, EFFECT_FOG),
             quality_has(quality, EFFECT_NORMAL_MAPS), quality_has(quality, EFFECT_LIGHTS),
             quality_has(quality, EFFECT_SSAO), quality_has(quality, EFFECT_MOTION_BLUR),
             shader->defines ? shader->defines : "");
    GLuint program = program_create((ProgramDesc){shader->vertex, shader->fragment, defines});

    glUseProgram(program);
    for (int unit = 0; unit < UNIT_COUNT; unit++) {
        glUniform1i(glGetUniformLocation(program, sampler_names[unit]), unit);
    }
    GLuint block = glGetUniformBlockIndex(program, "Frame");
    if (block != GL_INVALID_INDEX) {
        glUniformBlockBinding(program, block, FRAME_BLOCK_BINDING);
    }
    return program;
}

static bool is_same(Variant a, Variant b) {
    return a.shader == b.shader && a.quality.preset == b.quality.preset &&
           a.quality.without == b.quality.without && a.forward == b.forward;
}

GLuint shader_cache_get(ShaderCache *cache, Variant variant) {
    variant.quality.without &= variant.shader->effects;
    for (int i = 0; i < cache->count; i++) {
        if (is_same(cache->variants[i], variant)) {
            return cache->programs[i];
        }
    }
    if (cache->count == COUNT_OF(cache->variants)) {
        shader_cache_free(cache);
    }
    cache->variants[cache->count] = variant;
    cache->programs[cache->count] = compile(variant, cache->relay);
    return cache->programs[cache->count++];
}

void shader_cache_free(ShaderCache *cache) {
    for (int i = 0; i < cache->count; i++) {
        glDeleteProgram(cache->programs[i]);
    }
    cache->count = 0;
}
