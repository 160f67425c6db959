// The slot for a driver's item, and the warning of a pulse.
#pragma once

#include "sim/world.h"
#include "ui/style.h"

// `key` names the one that uses it, or is null where the viewer is not the driver.
void item_slot_draw(Painter *painter, vec2s corner, const CarItems *items, const char *key);
// Draws nothing unless a pulse is after that seat.
void item_warning_draw(Painter *painter, vec2s centre, const WorldState *shown, int seat);
