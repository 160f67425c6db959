// The places in a court where a pod can stand, on every level, and the ways between them. It comes from the
// court's meshes, spawn points and bounds alone.
#pragma once

#include "level/court/nav_walk.h"

typedef enum {
    LINK_WALK,
    LINK_DROP, // off an edge
    LINK_FALL, // through the floor, by shifting to a frequency that it does not carry
} LinkKind;

typedef struct {
    int32_t to;
    float cost_m;
    Band band;    // those that it takes there
    uint8_t kind; // a LinkKind
} NavLink;

typedef struct {
    vec3s position; // on the floor
    int32_t first_link;
    Band band;    // those that can stand there
    Band roomy;   // and are well away from walls and edges
    bool in_play; // there is a way to it from the spawn points, and a way back
} Place;

typedef struct {
    NavGrid grid;
    int ring;
    // A tile is a square of the grid's columns, with a place for each level.
    int tile_cells, tile_columns, tile_rows;
    int32_t *first_place; // by tile. This and the places have one more at the end, to end the last one's run
    Place *places;
    NavLink *links;
    int place_count, link_count;
} NavGraph;

NavGraph nav_graph_build(const Court *court, int ring, Arena *arena);

// The place nearest to a point of the floor, preferring one that the frequency can go straight to. -1 if
// there is none within a few tiles.
int nav_graph_locate(const NavGraph *graph, vec3s at, Frequency frequency);
// The place in play, in the tile of `at`, that is nearest to it in height, or -1.
int nav_graph_place_near(const NavGraph *graph, vec3s at);
