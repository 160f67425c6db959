// How the teams of tag are told apart, and who has won.
#pragma once

#include "sim/mode.h"
#include "ui/style.h"

// Teams count from 1. Neither colour is a frequency's.
const char *team_name(int team);
Colour team_colour(int team);
// As its pods wear it: a halo, or horns.
void team_draw_mark(Painter *painter, int team, vec2s centre, float radius);

static inline int team_of_seat(const WorldState *state, int seat) {
    return state->entities[seat].car.pod.team;
}

// "Halos win 12 – 9", "Ada wins" or "A draw"; and who leads, until the round is over.
Phrase teams_verdict(const World *world);
