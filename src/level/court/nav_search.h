// The cheapest way through a court, over places and frequencies together.
#pragma once

#include "level/court/nav_graph.h"

enum { NAV_PATH_STEPS = 64 };

typedef struct {
    int32_t place;
    uint8_t frequency; // to have on the way there
    uint8_t kind;      // of that way: a LinkKind
} NavStep;

// The first step is the start. A long path is cut short, to be continued by another search.
typedef struct {
    NavStep steps[NAV_PATH_STEPS];
    int count;
    bool found; // if not, it leads as near as the search came
} NavPath;

typedef struct {
    int from, to;
    Frequency frequency; // at the start
    float shift_cost_m;  // how far it would go to save a shift
    Band shunned;        // it does not shift to these
} NavQuery;

// Working memory, for one search at a time.
typedef struct NavSearch NavSearch;

// Borrows the graph.
NavSearch *nav_search_create(const NavGraph *graph, Arena *arena);
// It never leaves the places in play, and gives up after a bounded amount of work.
NavPath nav_search(NavSearch *search, NavQuery query);
