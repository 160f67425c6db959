// What stands round a court, where no pod can go: a stadium or a port, a skyline, and the theme's hills.
#pragma once

#include "art/builder.h"
#include "art/theme_art.h"
#include "level/court/court.h"

enum { SURROUNDINGS_MASTS = 4 };

typedef struct {
    Builder panels;                        // MATERIAL_PANEL
    Builder works, land;                   // MATERIAL_PLAIN
    Builder towers;                        // MATERIAL_FACADE
    vec3s floodlights[SURROUNDINGS_MASTS]; // each looks at the middle of its quarter
} Surroundings;

Surroundings surroundings_build(const Level *level, const ThemeArt *art, Arena *arena);
