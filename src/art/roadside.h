// Rails and signs, built stretch by stretch in the level's own space.
#pragma once

#include "art/builder.h"
#include "art/theme_art.h"
#include "level/level.h"

// A chevron may stand at every sample whose index is a multiple of its spacing.
enum { STRETCH_CELLS = 48, CHEVRON_SPACING_CELLS = 4 };

typedef struct {
    Builder bold; // what shows from afar: beams and boards
    Builder fine; // posts and reflectors
} Roadside;

int roadside_stretch_count(const Road *road);
// One for each stretch.
Roadside *roadside_build(const Level *level, const ThemeArt *art, Arena *arena);

// The point in the road's plane that lies `out_m` beyond the verge.
vec3s roadside_point(const RoadSample *sample, Side side, float out_m);
