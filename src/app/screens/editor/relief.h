// The ground under the editor's map: shaded hills, the lake, buildings and the grid.
#pragma once

#include "app/screens/editor/chart.h"
#include "level/level.h"
#include "render/still.h"

enum { RELIEF_CACHE_SIDE = 512 };

// Zero is empty.
typedef struct {
    // Heights on a lattice that wraps round, so that panning asks only for the new ones.
    struct ReliefNode {
        int column, row, lattice;
        float height_m;
    } nodes[RELIEF_CACHE_SIDE][RELIEF_CACHE_SIDE];
    int lattice; // counts the changes of seed, theme and cell
    uint64_t lattice_hash, picture_hash;
    Still still;
} Relief;

// `level` is the one last built from the track, or null. Drawing the same again only copies pixels.
void relief_draw(Relief *relief, Display *display, const Chart *chart, const Track *track,
                 const Level *level);
void relief_free(Relief *relief);
