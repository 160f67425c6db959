// A seed's court on squared paper. Each level is a tartan of slots: cells where both coordinates are odd, the
// edges between them where one is, and posts where neither is. Whatever is put in one slot is put in its
// images too, so a plan is always symmetric.
#pragma once

#include "level/frequency.h"

enum { PLAN_LEVELS = 3, PLAN_MOST_CELLS = 17, PLAN_SLOTS = 2 * PLAN_MOST_CELLS + 1, PLAN_WAYS = 4 };

typedef enum { SYMMETRY_QUARTER_TURN, SYMMETRY_HALF_TURN, SYMMETRY_MIRRORS, SYMMETRY_COUNT } Symmetry;

typedef enum {
    USE_AIR,
    // Cells.
    USE_FLOOR,
    USE_SPAWN, // white floor, facing its way
    USE_COVER, // white floor, under something of its frequency to hide behind
    USE_FOOT,  // a ramp's lower half, rising its way
    USE_HEAD,
    USE_SOLID,
    USE_CLEAR, // air that must stay so; an edge too
    // Edges.
    USE_WALL,
    USE_DOOR,
    USE_PARAPET,
} Use;

typedef enum { COVER_CRATE, COVER_COLUMN, COVER_SCREEN, COVER_BUNKER, COVER_COUNT } Cover;

typedef struct {
    uint8_t use, frequency;
    uint8_t way; // quarter turns from east; a screen lies an eighth of a turn further round
    uint8_t cover;
} Spot;

typedef struct {
    int x, y, level;
} Slot;

typedef struct {
    int cells; // along each side
    Symmetry symmetry;
    bool spoilt; // something was put where it cannot go
    Spot spots[PLAN_LEVELS][PLAN_SLOTS][PLAN_SLOTS];
} CourtPlan;

// Two slots make a cell.
static inline Slot slot_step(Slot slot, int way, int slots) {
    way %= PLAN_WAYS;
    return (Slot){slot.x + slots * ((way == 0) - (way == 2)), slot.y + slots * ((way == 1) - (way == 3)),
                  slot.level};
}

static inline Slot slot_above(Slot slot, int levels) {
    return (Slot){slot.x, slot.y, slot.level + levels};
}

static inline bool spot_is_open(Spot spot) {
    return spot.use == USE_FLOOR || spot.use == USE_SPAWN;
}

static inline bool spot_is_plain(Spot spot) {
    return spot.use == USE_FLOOR && spot.frequency == FREQUENCY_WHITE;
}

// Bare ground.
void plan_start(CourtPlan *plan, int cells, Symmetry symmetry);
// Air, outside the plan.
Spot plan_spot(const CourtPlan *plan, Slot slot);
// Spoils the plan unless each image already holds that, or holds white `over`.
void plan_put(CourtPlan *plan, Slot slot, Spot spot, Use over);
// The cells of every level in turn, for an index below plan_cell_count.
Slot plan_cell(const CourtPlan *plan, int index);
int plan_cell_count(const CourtPlan *plan);
// Whether a pod that can pass through nothing can drive from every floor to every other, without a fall.
bool plan_is_connected(const CourtPlan *plan);
