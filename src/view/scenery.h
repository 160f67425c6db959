// Draws the forest and the undergrowth, each at the level of detail that its distance deserves.
#pragma once

#include "art/planting.h"
#include "view/shelf.h"

typedef struct Scenery Scenery;

// It lies in the shelf's arena. The trees' shade goes into the survey.
Scenery *scenery_create(Survey *survey, Shelf *shelf);
// The same, of plants that the caller has placed.
Scenery *scenery_of_plants(const Terrain *terrain, const ThemeArt *art, Planting trees, Planting undergrowth,
                           Shelf *shelf);
void scenery_draw(const Scenery *scenery, Scene *scene, float detail, float race_s);
