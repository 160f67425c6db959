// The first page of the high scores: every trophy, the highest scores anywhere and the latest best times.
#pragma once

#include "app/app.h"

enum { GLANCE_ROWS = 5 };

typedef struct {
    const TrackRecords *track;
    const Board *board;
    int index; // on the board
    Contest contest;
} Feat;

typedef struct {
    int count;
    Feat feats[GLANCE_ROWS];
} Feats;

typedef struct {
    Feats scores, times;
} Glance;

// Borrows the records, and reads the trophies.
Glance glance_gather(App *app, const TrackRecords *tracks, int count);
void glance_draw(App *app, const Glance *glance, Rect cabinet, Rect tables);
