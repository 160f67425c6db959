// One round: a world, and bots in the seats that no person is driving.
#pragma once

#include "sim/mode.h"

enum { PAINT_COUNT = 12 };
extern const uint32_t paint_palette[PAINT_COUNT];

// Appends named bots in varied cars and paints, after the people already in `setup`.
void match_add_bots(Setup *setup, int count, uint32_t seed);

typedef struct Match Match;

// Borrows the level. People's seats start with no bot at the wheel.
Match *match_create(const Level *level, const Setup *setup);
void match_free(Match *match);

// Gives a seat to a bot, or takes it back. A bot also drives anybody who has finished.
void match_set_autopilot(Match *match, int seat, bool on);
// `commands` is by seat, and may be null where only bots drive. It may go on after the round is over.
void match_step(Match *match, const Command commands[MAX_SEATS]);

World *match_world(Match *match);
