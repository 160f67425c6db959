#include "session/inputs.h"

enum { LIVE_TICKS = 3 * TICK_HZ / 4 };

Inputs inputs_start(int32_t tick) {
    Inputs inputs = {.latest_tick = tick - 1};
    for (int i = 0; i < INPUTS_AHEAD; i++) {
        inputs.ticks[i] = INT32_MIN;
    }
    return inputs;
}

void inputs_add(Inputs *inputs, const CommandBatch *batch, int32_t tick) {
    for (int i = 0; i < batch->count; i++) {
        int32_t own_tick = batch->first_tick + i;
        int slot = wrap_int(own_tick, INPUTS_AHEAD);
        if (own_tick >= tick && own_tick < tick + INPUTS_AHEAD) {
            inputs->ticks[slot] = own_tick;
            inputs->commands[slot] = batch->commands[i];
        } else if (own_tick < tick && own_tick > inputs->latest_tick) {
            // Too late for its own tick, but a key that it lets go of must not stick.
            inputs->latest = batch->commands[i];
            inputs->latest_tick = own_tick;
        }
    }
}

bool inputs_take(Inputs *inputs, int32_t tick, Command *command) {
    int slot = wrap_int(tick, INPUTS_AHEAD);
    bool on_time = inputs->ticks[slot] == tick;
    if (on_time) {
        inputs->latest = inputs->commands[slot];
        inputs->latest_tick = tick;
    }
    *command = inputs->latest;
    return on_time;
}

bool inputs_are_live(const Inputs *inputs, int32_t tick) {
    return tick - inputs->latest_tick <= LIVE_TICKS;
}
