// Layered rock: mesas, hoodoos and natural arches, banded in the colours of the theme's strata.
#pragma once

#include "art/builder.h"
#include "art/lod.h"
#include "art/theme_art.h"
#include "level/landmark.h"

// Of a hoodoo that is one unit high, at its foot.
#define HOODOO_RADIUS 0.19f

// The cliffs of a mesa, a butte or a spire, within its plan's outline. They go on well below its floor.
Mesh sandstone_cliffs(LandmarkKind kind, Lod lod, const GroundArt *art, Arena *arena);
// The slope of fallen rock under those cliffs, for where the terrain does not provide one.
Mesh sandstone_talus(LandmarkKind kind, const GroundArt *art, Arena *arena);
// How far the talus reaches below the floor, as a share of the cliffs' height.
#define TALUS_DEPTH 0.9f

void sandstone_add_hoodoo(Builder *builder, Lod lod, bool capped, const GroundArt *art, Random *random);
// Spans the x axis, from feet that stand `half_span_m` to either side.
void sandstone_add_arch(Builder *builder, float half_span_m, float height_m, const GroundArt *art);
