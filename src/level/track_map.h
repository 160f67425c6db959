// A picture of a level from above, north up: shaded relief, forest, rails, road, gates and start line.
#pragma once

#include "core/error.h"
#include "level/level.h"

bool track_map_save(const char *path, const Level *level, Error *error);
