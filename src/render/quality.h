// How much work a frame gets.
#pragma once

#include "core/base.h"

typedef enum { PRESET_LOW, PRESET_MEDIUM, PRESET_HIGH, PRESET_ULTRA, PRESET_COUNT } Preset;
extern const char *const preset_names[PRESET_COUNT];

typedef enum {
    EFFECT_SHADOWS,
    EFFECT_SSAO,
    EFFECT_REFLECTIONS,
    EFFECT_BLOOM,
    EFFECT_MOTION_BLUR,
    EFFECT_PARTICLES,
    EFFECT_FOG,
    EFFECT_NORMAL_MAPS,
    EFFECT_LIGHTS,
    EFFECT_COUNT
} Effect;
extern const char *const effect_names[EFFECT_COUNT];

typedef struct {
    Preset preset;
    unsigned without; // bit (1 << effect) turns that effect off whatever the preset
} Quality;

bool quality_has(Quality quality, Effect effect);
// Scales the distances at which the view swaps levels of detail and drops small things; 1 on high.
float quality_detail(Quality quality);
// Whether the GL renderer of that name draws with the processor.
bool quality_is_software(const char *renderer_name);
// The preset for a first run, from the GL renderer's name.
Preset quality_preset_for(const char *renderer_name);
