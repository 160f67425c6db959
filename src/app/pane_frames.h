// What is drawn round the panes of a split screen.
#pragma once

#include "app/panes.h"
#include "view/hud/minimap.h"

// A cell, in the painter's units.
Rect frames_rect(const Painter *painter, Viewport cell);

void frames_draw_dividers(Painter *painter, const PaneGrid *grid);
// Whose pane it is, on its lower edge.
void frames_draw_name(Painter *painter, Rect pane, const SeatSetup *driver);
// Fills a spare cell with the map and the standings. `seats` has a bit for each that must be listed.
void frames_draw_overview(Painter *painter, Rect cell, const Minimap *map, const World *world,
                          const WorldState *shown, uint32_t seats);
