// The built things that carry lights. Each stands on its origin with the race running along x; what takes
// the instance's tint is glass.
#pragma once

#include "art/builder.h"
#include "art/theme_art.h"

enum { GANTRY_LAMPS = 5 };
#define GANTRY_BEAM_M 6.6f
// The arch is made for a gate of this half width, and scaled to others.
#define ARCH_HALF_WIDTH_M 10.0f
#define ARCH_HEIGHT_M 10.0f
// Where a lantern's flame hangs: towards the road, which lies along its y axis, and up.
#define LANTERN_REACH_M 1.5f
#define LANTERN_HEIGHT_M 4.1f

// A garland is made for poles this far from the centre line, and stretched to others.
#define GARLAND_HALF_SPAN_M 10.5f

Mesh gantry_build(const RoadArt *art, float half_width_m, Arena *arena);
// One lens, and where each lies in the gantry.
Mesh gantry_lamp_build(Arena *arena);
vec3s gantry_lamp_position(int lamp);

Mesh arch_build(const RoadArt *art, bool fine, Arena *arena);
// Where an arch burns, from 0 at its right foot to 1 at its left.
vec3s arch_fire_point(float t);
Mesh lantern_build(const RoadArt *art, bool fine, Arena *arena);
// A string of small lanterns that hangs across the road.
Mesh garland_build(const RoadArt *art, Arena *arena);
