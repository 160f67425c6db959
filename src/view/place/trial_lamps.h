// Lamps without posts, by which a benchmark finds what lights cost.
#pragma once

#include "level/road.h"
#include "render/scene.h"

// Adds that many, like lanterns in range and strength, evenly along both sides of the road.
void trial_lamps_add(Scene *scene, const Road *road, int count);
