// A court as columns of solid spans, which say quickly where a pod of each frequency can go.
#pragma once

#include "level/court/court.h"

// A set of the frequencies that a pod may have.
typedef uint8_t Band;

static inline Band band_of(Frequency frequency) {
    return (Band)(1U << frequency);
}

#define NAV_STEP_SHARE 0.9f // of a cell: the most that the floor may rise from one column to the next
#define NAV_HEADROOM_M 1.9f

typedef enum { SPAN_UNDERSIDE, SPAN_STEEP, SPAN_FLOOR } SpanTop;

typedef struct {
    float low_m, high_m;
    int32_t next;  // in its column; 0 for none
    Band solid;    // to these
    Band open;     // those that can pass over it without running into a wall
    uint8_t top;   // a SpanTop
    uint8_t grade; // of a floor, in hundredths
} Span;

typedef struct {
    vec2s origin;
    float cell_m;
    int columns, rows;
    Band all; // every frequency of the ring
    int32_t *first;
    Span *spans;
    int span_count, span_capacity;
} NavGrid;

static inline float nav_grid_step_m(const NavGrid *grid) {
    return NAV_STEP_SHARE * grid->cell_m;
}

// Its time and memory are bounded: a vast or crowded court gets larger cells.
NavGrid nav_grid_build(const Court *court, int ring, Arena *arena);

// Those that something in the column would stop between those heights.
Band nav_grid_solid(const NavGrid *grid, int column, int row, float low_m, float high_m);

static inline int nav_grid_column(const NavGrid *grid, float x) {
    return (int)floorf((x - grid->origin.x) / grid->cell_m);
}

static inline int nav_grid_row(const NavGrid *grid, float y) {
    return (int)floorf((y - grid->origin.y) / grid->cell_m);
}

// The first of a column's spans, or 0. Outside the grid there are none.
static inline int nav_grid_first(const NavGrid *grid, int column, int row) {
    bool inside = column >= 0 && column < grid->columns && row >= 0 && row < grid->rows;
    return inside ? grid->first[row * grid->columns + column] : 0;
}
