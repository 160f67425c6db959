// Edits that must mind where the road crosses itself.
#pragma once

#include "editor/draft.h"
#include "level/track_check.h"

// Lifts one of the two stretches of a FAULT_CROSSING over the other. Returns the point on the deck, or, with
// nothing changed, no part if they cannot be parted.
Part bridge_build(Draft *draft, const TrackFault *crossing);
// Lays the whole road on other ground, and rebuilds its bridges there. If `kept_pins` has PIN_HEIGHT, the
// heights that are set rise or sink together; if not, they are forgotten.
void bridge_move_to_terrain(Draft *draft, uint32_t terrain_seed, int kept_pins);
