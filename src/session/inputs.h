// The commands that one client has sent. The server takes exactly one for each of its own ticks, so sending
// more of them, or sooner, gains nothing.
#pragma once

#include "net/snapshot.h"

enum { INPUTS_AHEAD = 512 };

typedef struct {
    int32_t ticks[INPUTS_AHEAD];
    Command commands[INPUTS_AHEAD];
    Command latest; // stands in for one that is missing
    int32_t latest_tick;
} Inputs;

Inputs inputs_start(int32_t tick);
// `tick` is the one that the server will step next.
void inputs_add(Inputs *inputs, const CommandBatch *batch, int32_t tick);
// Returns whether the tick's own command came in time.
bool inputs_take(Inputs *inputs, int32_t tick, Command *command);
// False once they have stopped for so long that a bot should drive.
bool inputs_are_live(const Inputs *inputs, int32_t tick);
