// Draws the road with its rails and signs, the start gantry and the arches at the checkpoints.
#pragma once

#include "art/survey.h"
#include "view/shelf.h"

typedef struct Roadway Roadway;

// It lies in the shelf's arena.
Roadway *roadway_create(const Survey *survey, Shelf *shelf);
// Only what stands over the gates, for a road that others draw.
Roadway *roadway_create_gates(const Level *level, const ThemeArt *art, Shelf *shelf);
void roadway_draw(const Roadway *roadway, Scene *scene, float detail, float race_s);
int roadway_light_count(const Roadway *roadway);
