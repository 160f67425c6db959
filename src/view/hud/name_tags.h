// People's names, floating over their cars.
#pragma once

#include "render/scene.h"
#include "sim/world.h"
#include "ui/style.h"

// For the `seats` whose bits are set, as far as they fit in the `pane` that the camera fills.
void name_tags_draw(Painter *painter, Rect pane, Camera camera, const Setup *setup, const WorldState *shown,
                    uint32_t seats);
