// What a car stands on: its contact shadow, and the studio of the car chooser.
#pragma once

#include "core/arena.h"
#include "core/mesh.h"

#define STAGE_RADIUS_M 2.75f
// The room is dark and glows strongly, so that the lamps that are meant for the car hardly show on it.
#define STAGE_ROOM_GLOW 5.0f

// A translucent black patch at z = 0 that fades out round a car of this size.
Mesh car_stage_shadow(float length_m, float width_m, Arena *arena);
// The same shape, wider, as a pool of light in the instance's tint.
Mesh car_stage_glow(float length_m, float width_m, Arena *arena);
// The turntable's rim, round a dark pit. Its ring glows in the instance's tint.
Mesh car_stage_disc(Arena *arena);
// The smoked glass that covers the pit, at z = 0.
Mesh car_stage_deck(Arena *arena);
// A floor that curves up into a round wall, with pools of coloured light to the north of the disc.
Mesh car_stage_room(Arena *arena);
