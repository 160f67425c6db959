// The ghosts of a round: where each is, and the laps that they give the HUD to beat.
#pragma once

#include "replay/ghost.h"
#include "view/hud/hud.h"
#include "view/vehicles/garage.h"

typedef enum { GHOST_OWN, GHOST_FRIEND, GHOST_COUNT } GhostRole;

// Gives the HUD the ghost's time at each distance, for the live split.
void ghosts_set_record(Hud *hud, const Ghost *ghost, const Level *level);
// How it is seen at `race_s` by the driver in `seat`, with whose lap it set off.
Phantom ghosts_phantom(const Ghost *ghost, GhostRole role, const World *world, int seat, float race_s);
