// What a co-driver would call, worked out from the shape of any road.
#pragma once

#include "level/road.h"

typedef enum {
    CALL_BEND,
    CALL_SQUARE,
    CALL_HAIRPIN,
    CALL_CREST,
    CALL_BRIDGE,
    CALL_SURFACE,
    CALL_FINISH,
} Call;

typedef enum { TREND_STEADY, TREND_TIGHTENS, TREND_OPENS } Trend;

enum { PACE_SLOWEST = 1, PACE_FASTEST = 6, PACE_MAX_NOTES = 640 };

typedef struct {
    Call call;
    float from_m, to_m; // along the road
    int then_m; // of plain road before the next note, as it would be called; 0 if there is next to none
    // Of a bend, a square or a hairpin.
    Side side;
    int severity; // of its tightest part
    bool is_long;
    Trend trend;
    Surface surface; // of a change: the new one
} PaceNote;

typedef struct {
    PaceNote items[PACE_MAX_NOTES]; // in driving order; the last is always the finish
    int count;
} PaceNotes;

// From the start line to the finish.
void pace_notes_write(PaceNotes *notes, const Road *road);
