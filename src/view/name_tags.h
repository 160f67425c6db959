// People's names, floating over their cars.
#pragma once

#include "render/scene.h"
#include "sim/world.h"
#include "ui/style.h"

// For every person but the one in `watched_seat`.
void name_tags_draw(Painter *painter, Camera camera, const Setup *setup, const WorldState *shown,
                    int watched_seat);
