// The picture of a city: its streets, what stands in them, its buildings and the land and sea around it.
#pragma once

#include "art/theme_art.h"
#include "level/level.h"
#include "view/shelf.h"

typedef struct Cityscape Cityscape;

// It lies in the shelf's arena, and borrows the level and the art.
Cityscape *cityscape_create(const Level *level, const ThemeArt *art, Shelf *shelf);
void cityscape_draw(const Cityscape *cityscape, Scene *scene, float detail, bool gloomy, float race_s);
int cityscape_light_count(const Cityscape *cityscape);
