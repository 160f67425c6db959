// One round: a world, and bots in the seats that no person is driving.
#pragma once

#include "sim/mode.h"

enum { PAINT_COUNT = 12 };
extern const uint32_t paint_palette[PAINT_COUNT];

// The model `step` places on from `model`, among those that the mode allows. A step of 0 gives the model
// itself or, if that is not allowed, the first that is.
int match_next_model(const Mode *mode, int model, int step);
// Whether its mode allows every seat's model.
bool match_allows_cars(const Setup *setup);

// Appends named bots in varied cars and paints, after the people already in `setup`: `count` of them, as far
// as there are seats, or BOTS_FILL_GRID for the mode's usual field. The whole field is of one class: the
// first person's, if the mode allows it. People of another get that class's first model.
void match_add_bots(Setup *setup, int count, uint32_t seed);
// The same with every bot in `model`, which then decides the class. -1 leaves both as above.
void match_add_bots_like(Setup *setup, int count, uint32_t seed, int model);

typedef struct Match Match;

// Borrows the level. People's seats start with no bot at the wheel.
Match *match_create(const Level *level, const Setup *setup);
void match_free(Match *match);

// Gives a seat to a bot, or takes it back. A bot also drives anybody who has finished.
void match_set_autopilot(Match *match, int seat, bool on);
// Whether a person's seat has lost its player. That no longer changes once the seat has finished.
void match_set_absent(Match *match, int seat, bool absent);
// `commands` is by seat, and may be null where only bots drive. It may go on after the round is over.
void match_step(Match *match, const Command commands[MAX_SEATS]);

World *match_world(Match *match);
