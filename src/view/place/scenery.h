// Draws the forest and the undergrowth, each at the level of detail that its distance deserves.
#pragma once

#include "art/planting.h"
#include "view/shelf.h"

typedef struct Scenery Scenery;

// It lies in the shelf's arena.
Scenery *scenery_create(const Terrain *terrain, const ThemeArt *art, Planting trees, Planting undergrowth,
                        Shelf *shelf);
void scenery_draw(const Scenery *scenery, Scene *scene, float detail, float race_s);
