// Draws the buildings and the mesas: the level's own, and more beyond the grid where no car can reach them.
#pragma once

#include "art/survey.h"
#include "view/shelf.h"

typedef struct Skyline Skyline;

// It lies in the shelf's arena.
Skyline *skyline_create(const Survey *survey, Shelf *shelf);
// `gloomy` lights some of the windows.
void skyline_draw(const Skyline *skyline, Scene *scene, float detail, bool gloomy);
