// The surface of a lake.
#pragma once

#include "art/builder.h"
#include "art/theme_art.h"
#include "level/lake.h"

// It runs on a little under the shore. Empty if there is no lake.
Mesh water_build(const Lake *lake, const GroundArt *art, Arena *arena);
