// The heights that the player has left to the editor.
#pragma once

#include "editor/draft.h"

// Lays every point whose height is not pinned as near the ground as a smooth, drivable road can be.
void heights_settle(Draft *draft);
// Stands an obstacle on the road that is nearest to it, or on the ground if it is clear of the road.
void heights_stand(const Track *track, Obstacle *obstacle);
