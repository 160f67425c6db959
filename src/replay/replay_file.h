// A replay's file in memory.
#pragma once

#include "replay/replay.h"

// The file starts with a signature, its version, its size and the checksum of the rest.
enum { REPLAY_HEAD_SIZE = 24 };

// Writes that start for a file of `size` bytes, whose rest is in place.
void replay_seal(uint8_t *bytes, size_t size);
// replay_load, where `name` is for the error.
Replay *replay_decode(const char *name, const uint8_t *bytes, size_t size, Error *error);
