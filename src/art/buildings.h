// Buildings, each within its landmark's plan. Brick and curtain walls take the instance's tint, and its glow
// lights some of the rooms.
#pragma once

#include "art/mason.h"
#include "level/landmark.h"

Mesh building_build(LandmarkKind kind, Lod lod, const TownArt *art, Arena *arena);
// Whether its tint is that of glass rather than of brick.
bool building_is_glass(LandmarkKind kind);
