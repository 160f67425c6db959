// The gantry over a start, a finish or a cramped checkpoint. It stands on its origin with the race running
// along x.
#pragma once

#include "art/builder.h"
#include "art/theme_art.h"
#include "level/level.h"

enum { GANTRY_LAMPS = 5 };
#define GANTRY_BEAM_M 6.6f

typedef enum { GANTRY_LAP, GANTRY_START, GANTRY_FINISH, GANTRY_CHECKPOINT } GantryKind;

Mesh gantry_build(const ThemeArt *theme, const Gate *gate, GantryKind kind, Arena *arena);
// One lens, which takes the instance's tint, and where each lies in the gantry.
Mesh gantry_lamp_build(Arena *arena);
vec3s gantry_lamp_position(int lamp);
