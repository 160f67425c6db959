// Reads the JSON of a track's description. track_file.h is the way in.
#pragma once

#include "core/json.h"
#include "level/track.h"

// Version 2 added obstacles.
enum { TRACK_JSON_VERSION = 2 };

// Members that the file leaves out keep the values that `track` comes with.
void track_json_read(JsonReader *reader, Track *track);
