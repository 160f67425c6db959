// What commands print.
#pragma once

#include "core/json.h"
#include "replay/replay.h"
#include "session/client.h"

// Prints one object on standard output, and frees it: as JSON, or as lines for a person.
void report_print(cJSON *report, bool json);
// Adds a number rounded to three decimals.
void report_add_number(cJSON *report, const char *key, double value);
// Adds a hash as 16 hexadecimal digits.
void report_add_hash(cJSON *report, const char *key, uint64_t hash);
// A new object with `simulated_s` and `standings`, which are empty where `world` is null.
cJSON *report_round(const World *world);
// The same, as it was when the replay ended, with its `mode` and `track`.
cJSON *report_replay(const Replay *replay);
// The same for a client, with its `seat` and how its link did.
cJSON *report_visit(const ClientView *view);
