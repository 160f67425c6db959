#pragma once

#include "core/json.h"
#include "level/import/trace.h"

// Whether a parsed file is GeoJSON rather than a description of ours.
bool geojson_detect(const cJSON *root);
// Reads the longest line, and any others that continue it. Returns its name, which `reader` owns, or null.
const char *geojson_read(JsonReader *reader, Arena *arena, Trace *trace);
