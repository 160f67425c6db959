// Finds room for landmarks, and shapes the ground under them.
#pragma once

#include "core/random.h"
#include "level/level.h"

// No landmark stands nearer than this to the verge.
#define LANDMARK_RUN_OFF_M 10.0f

// Places the landmarks of the level's theme.
void siting_place_all(Level *level);

// Facing the road, with its front `setback_m` beyond the verge.
Landmark siting_beside_road(const Level *level, LandmarkKind kind, float distance_m, Side side,
                            float setback_m);
// Adds it unless it would crowd the road or another landmark, or stand in the lake or on a cliff.
bool siting_try(Level *level, Landmark landmark);
// Whether a point lies within `margin_m` of a landmark's yard.
bool siting_in_yard(const Level *level, vec2s at, float margin_m);
