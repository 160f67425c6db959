// The reels of a replay in a file, each layout after a description of its channels.
#pragma once

#include "replay/coder.h"
#include "replay/reel.h"

void reels_write(Coder *coder, const Reels *reels);
// Into empty reels. What this build does not know is skipped, and what the file lacks is zero.
void reels_read(Coder *coder, Reels *reels);
