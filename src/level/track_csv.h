// A level's lines as CSV: a row for each road sample, in driving order from the start line.
#pragma once

#include "core/error.h"
#include "level/level.h"

bool track_csv_save_centre_line(const char *path, const Level *level, Error *error);
bool track_csv_save_racing_line(const char *path, const Level *level, Error *error);
