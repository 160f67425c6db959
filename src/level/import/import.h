// Makes a track of a real circuit's centre line. docs/track-files.md says what is kept and what may change.
#pragma once

#include "level/import/trace.h"
#include "level/track.h"

// Changes the trace. Sets the track's points, terrain seed and whether it is closed; it may still be
// undrivable.
bool import_trace(Trace *trace, Track *track, Remarks *remarks, Error *error);
