// The picture of a court's pieces, and of what stands round it.
#pragma once

#include "art/theme_art.h"
#include "level/level.h"
#include "view/shelf.h"
#include "view/tuning.h"

typedef struct Courtscape Courtscape;

// It lies in the shelf's arena.
Courtscape *courtscape_create(const Level *level, const ThemeArt *art, Shelf *shelf);
// All that is white, and what stands round it.
void courtscape_draw(const Courtscape *courtscape, Scene *scene, bool gloomy);
// The coloured pieces and their light, as one viewer sees them.
void courtscape_draw_colours(const Courtscape *courtscape, Scene *scene, const Tuning *tuning);
int courtscape_light_count(const Courtscape *courtscape);
