// The live race between bots behind the menus.
#pragma once

#include "app/app.h"

void backdrop_advance(App *app, double elapsed_s);
bool backdrop_draw_scene(App *app);
// Makes room for a round.
void backdrop_drop(App *app);
