// The arch over a checkpoint, and the piers of the start gantry, in each theme's own manner. Each stands on
// its origin with the race running along x.
#pragma once

#include "art/builder.h"
#include "art/theme_art.h"

// The arch is made for a gate of this half width, and scaled to others.
#define ARCH_HALF_WIDTH_M 10.0f
#define ARCH_HEIGHT_M 10.0f

Mesh arch_build(const ThemeArt *art, bool fine, Arena *arena);
bool arch_burns(Theme theme);
// Where a burning arch's flames rise from, as `t` runs from 0 on its right to 1 on its left.
vec3s arch_fire_point(Theme theme, float t);

// A pier on the origin that carries a beam at `beam_m`.
void pier_add(Builder *builder, const ThemeArt *art, float beam_m);
