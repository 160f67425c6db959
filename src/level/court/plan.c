#include "level/court/plan.h"

#include <string.h>

enum { MOST_IMAGES = 4 };

void plan_start(CourtPlan *plan, int cells, Symmetry symmetry) {
    assert(cells <= PLAN_MOST_CELLS);
    *plan = (CourtPlan){.cells = cells, .symmetry = symmetry};
    for (int i = 0; i < cells * cells; i++) {
        Slot cell = plan_cell(plan, i);
        plan->spots[0][cell.y][cell.x].use = USE_FLOOR;
    }
}

int plan_cell_count(const CourtPlan *plan) {
    return PLAN_LEVELS * plan->cells * plan->cells;
}

Slot plan_cell(const CourtPlan *plan, int index) {
    int row = index / plan->cells;
    return (Slot){2 * (index % plan->cells) + 1, 2 * (row % plan->cells) + 1, row / plan->cells};
}

// The rim is the outer wall's.
static bool is_inside(const CourtPlan *plan, Slot slot) {
    return slot.x > 0 && slot.y > 0 && slot.x < 2 * plan->cells && slot.y < 2 * plan->cells &&
           slot.level >= 0 && slot.level < PLAN_LEVELS;
}

Spot plan_spot(const CourtPlan *plan, Slot slot) {
    return is_inside(plan, slot) ? plan->spots[slot.level][slot.y][slot.x] : (Spot){0};
}

// Moves on to the next image. Mirrors take turns, east to west first.
static void next_image(const CourtPlan *plan, int image, Slot *slot, Spot *spot) {
    int last = 2 * plan->cells, way = spot->way;
    bool slanted = spot->use == USE_COVER && spot->cover == COVER_SCREEN;
    if (plan->symmetry == SYMMETRY_QUARTER_TURN) {
        *slot = (Slot){last - slot->y, slot->x, slot->level};
        way += 1;
    } else if (plan->symmetry == SYMMETRY_HALF_TURN) {
        *slot = (Slot){last - slot->x, last - slot->y, slot->level};
        way += 2;
    } else if (image % 2 == 0) {
        slot->x = last - slot->x;
        way = PLAN_WAYS + 2 - way - slanted;
    } else {
        slot->y = last - slot->y;
        way = PLAN_WAYS - way - slanted;
    }
    bool has_a_way = spot->use >= USE_SPAWN && spot->use <= USE_HEAD;
    spot->way = has_a_way ? way % PLAN_WAYS : 0;
}

void plan_put(CourtPlan *plan, Slot slot, Spot spot, Use over) {
    plan->spoilt |= !is_inside(plan, slot);
    for (int image = 0; image < MOST_IMAGES && !plan->spoilt; image++) {
        Spot *held = &plan->spots[slot.level][slot.y][slot.x];
        bool replaceable = held->use == over && held->frequency == FREQUENCY_WHITE;
        plan->spoilt = !replaceable && memcmp(held, &spot, sizeof spot) != 0;
        *held = spot;
        next_image(plan, image, &slot, &spot);
    }
}

static bool is_driven(Spot spot) {
    return spot_is_open(spot) || spot.use == USE_FOOT || spot.use == USE_HEAD;
}

// Where a pod arrives that leaves a cell by one side; the cell itself if it cannot.
static Slot drive(const CourtPlan *plan, Slot from, int way) {
    Spot here = plan_spot(plan, from);
    int back = (way + 2) % PLAN_WAYS;
    if (!spot_is_open(here) && here.way != way && here.way != back) {
        return from;
    }
    Slot start = slot_above(from, here.use == USE_HEAD && here.way == way);
    Use edge = plan_spot(plan, slot_step(start, way, 1)).use;
    if (edge == USE_WALL || edge == USE_PARAPET) {
        return from;
    }
    Slot to = slot_step(start, way, 2);
    Spot there = plan_spot(plan, to), below = plan_spot(plan, slot_above(to, -1));
    if (below.use == USE_HEAD && below.way == back) {
        return slot_above(to, -1);
    }
    bool climbs =
        (there.use == USE_FOOT || (there.use == USE_HEAD && here.use == USE_FOOT)) && there.way == way;
    bool descends = there.use == USE_FOOT && here.use == USE_HEAD && there.way == back;
    return spot_is_open(there) || climbs || descends ? to : from;
}

// A ramp needs floor at both ends, even where it can be reached from one.
static bool is_a_dead_end(const CourtPlan *plan, Slot cell) {
    Spot spot = plan_spot(plan, cell);
    if (spot.use != USE_FOOT && spot.use != USE_HEAD) {
        return false;
    }
    Slot end = drive(plan, cell, (spot.way + (spot.use == USE_FOOT ? 2 : 0)) % PLAN_WAYS);
    return !spot_is_open(plan_spot(plan, end));
}

bool plan_is_connected(const CourtPlan *plan) {
    Slot queue[PLAN_LEVELS * PLAN_MOST_CELLS * PLAN_MOST_CELLS];
    bool seen[PLAN_LEVELS][PLAN_SLOTS][PLAN_SLOTS] = {0};
    int wanted = 0;
    for (int i = 0; i < plan_cell_count(plan); i++) {
        Slot cell = plan_cell(plan, i);
        if (is_driven(plan_spot(plan, cell))) {
            queue[0] = cell;
            wanted++;
        }
    }
    if (wanted == 0) {
        return false;
    }
    int count = 1;
    seen[queue[0].level][queue[0].y][queue[0].x] = true;
    for (int i = 0; i < count; i++) {
        if (is_a_dead_end(plan, queue[i])) {
            return false;
        }
        for (int way = 0; way < PLAN_WAYS; way++) {
            Slot to = drive(plan, queue[i], way);
            if (!seen[to.level][to.y][to.x]) {
                seen[to.level][to.y][to.x] = true;
                queue[count++] = to;
            }
        }
    }
    return count == wanted;
}
