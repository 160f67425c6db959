#include "level/court/masonry.h"

#include "level/city/polygon.h"

// Upwards the tartan goes on: a slab under each level, and a storey on it.
enum { LAYERS = 2 * PLAN_LEVELS + 1, EMPTY = FREQUENCY_COUNT };
static const float wall_m = 0.8f, slab_m = 0.5f, parapet_m = 0.9f, outer_wall_m = 9;

typedef struct {
    const CourtPlan *plan;
    uint8_t bricks[LAYERS][PLAN_SLOTS][PLAN_SLOTS]; // each a Frequency, or EMPTY
} Stack;

static bool is_cell(Slot slot) {
    return slot.x % 2 != 0 && slot.y % 2 != 0;
}

static bool is_post(Slot slot) {
    return slot.x % 2 == 0 && slot.y % 2 == 0;
}

// The cell on one side of an edge.
static Slot flank(Slot edge, int side) {
    return slot_step(edge, edge.x % 2 != 0, side);
}

static int cell_slab(const CourtPlan *plan, Slot cell) {
    Spot spot = plan_spot(plan, cell);
    if (spot.use == USE_AIR || spot.use == USE_CLEAR) {
        return plan_spot(plan, slot_above(cell, -1)).use == USE_SOLID ? FREQUENCY_WHITE : EMPTY;
    }
    return spot.use == USE_FLOOR ? spot.frequency : FREQUENCY_WHITE;
}

static bool is_walled(const CourtPlan *plan, Slot edge) {
    Use use = plan_spot(plan, edge).use;
    return use == USE_WALL || use == USE_DOOR;
}

// White floor has a rim, and a wall a lintel; coloured floor has neither.
static int edge_slab(const CourtPlan *plan, Slot edge) {
    int a = cell_slab(plan, flank(edge, 1)), b = cell_slab(plan, flank(edge, -1));
    if (a == FREQUENCY_WHITE || b == FREQUENCY_WHITE || is_walled(plan, slot_above(edge, -1))) {
        return FREQUENCY_WHITE;
    }
    return a == EMPTY || b == EMPTY ? EMPTY : a == b ? a : FREQUENCY_WHITE;
}

static int edge_storey(const CourtPlan *plan, Slot edge) {
    if (plan_spot(plan, flank(edge, 1)).use == USE_SOLID ||
        plan_spot(plan, flank(edge, -1)).use == USE_SOLID) {
        return FREQUENCY_WHITE;
    }
    return plan_spot(plan, edge).use == USE_WALL ? plan_spot(plan, edge).frequency : EMPTY;
}

// Whether a column stands here: under the corner of a white deck, and on down to the ground.
static bool has_column(const CourtPlan *plan, Slot post) {
    for (int level = post.level + 1; level < PLAN_LEVELS; level++) {
        int decks = 0;
        for (int way = 0; way < PLAN_WAYS; way++) {
            Slot cell = slot_step(slot_step((Slot){post.x, post.y, level}, way, 1), way + 1, 1);
            decks += cell_slab(plan, cell) == FREQUENCY_WHITE;
        }
        if (decks == 1) {
            return true;
        }
    }
    return false;
}

static int post_brick(const CourtPlan *plan, Slot post, bool slab) {
    int alike = 0, first = edge_slab(plan, slot_step(post, 0, 1));
    for (int way = 0; way < PLAN_WAYS; way++) {
        Slot edge = slot_step(post, way, 1);
        int brick = (slab ? edge_slab : edge_storey)(plan, edge);
        if (brick == FREQUENCY_WHITE || is_walled(plan, edge)) {
            return FREQUENCY_WHITE;
        }
        alike += brick == first;
    }
    return has_column(plan, post) ? FREQUENCY_WHITE : slab && alike == PLAN_WAYS ? first : EMPTY;
}

static int brick_at(const CourtPlan *plan, int x, int y, int layer) {
    Slot slot = {x, y, layer / 2};
    bool slab = layer % 2 == 0;
    if (is_post(slot)) {
        return post_brick(plan, slot, slab);
    }
    if (!is_cell(slot)) {
        return (slab ? edge_slab : edge_storey)(plan, slot);
    }
    return slab ? cell_slab(plan, slot) : plan_spot(plan, slot).use == USE_SOLID ? FREQUENCY_WHITE : EMPTY;
}

// Where a slot begins, along x or y.
static float slot_start_m(const CourtPlan *plan, int slot) {
    int line = slot / 2;
    return (line - plan->cells / 2.0f) * MASONRY_CELL_M + (slot % 2 ? wall_m : -wall_m) / 2;
}

static float layer_start_m(int layer) {
    int level = layer / 2;
    return level * MASONRY_STOREY_M - (layer % 2 ? 0 : slab_m);
}

static vec3s slot_floor(const CourtPlan *plan, Slot slot) {
    return v3((slot.x - plan->cells) * MASONRY_CELL_M / 2, (slot.y - plan->cells) * MASONRY_CELL_M / 2,
              slot.level * MASONRY_STOREY_M);
}

// Whether the box from `low` up to but not including `high` is all of one brick.
static bool is_all(const Stack *stack, const int low[3], const int high[3], int brick) {
    for (int z = low[2]; z < high[2]; z++) {
        for (int y = low[1]; y < high[1]; y++) {
            for (int x = low[0]; x < high[0]; x++) {
                if (stack->bricks[z][y][x] != brick) {
                    return false;
                }
            }
        }
    }
    return true;
}

// Takes the largest box that it easily can from a corner. Coloured ones stay within a cell and its edge,
// which keeps them in order when they are sorted by distance.
static void take_box(Court *court, Stack *stack, const int low[3]) {
    const CourtPlan *plan = stack->plan;
    int brick = stack->bricks[low[2]][low[1]][low[0]];
    int high[3] = {low[0] + 1, low[1] + 1, low[2] + 1};
    const int limits[3] = {2 * plan->cells, 2 * plan->cells, low[2] % 2 ? low[2] + 1 : high[2]};
    for (int axis = 0; axis < 2; axis++) {
        int limit = brick == FREQUENCY_WHITE ? limits[axis] : min_int(limits[axis], low[axis] + 2);
        do {
            high[axis]++;
        } while (high[axis] <= limit && is_all(stack, low, high, brick));
        high[axis]--;
    }
    for (int y = low[1]; y < high[1]; y++) {
        for (int x = low[0]; x < high[0]; x++) {
            stack->bricks[low[2]][y][x] = EMPTY;
        }
    }
    court_add_box(court, (Piece){low[2] % 2 ? PIECE_WALL : PIECE_FLOOR, .frequency = brick},
                  v3(slot_start_m(plan, low[0]), slot_start_m(plan, low[1]), layer_start_m(low[2])),
                  v3(slot_start_m(plan, high[0]), slot_start_m(plan, high[1]), layer_start_m(high[2])));
}

static void add_structure(Court *court, const CourtPlan *plan) {
    Stack stack = {.plan = plan};
    for (int layer = 0; layer < LAYERS; layer++) {
        for (int y = 1; y < 2 * plan->cells; y++) {
            for (int x = 1; x < 2 * plan->cells; x++) {
                stack.bricks[layer][y][x] = layer == 0 ? FREQUENCY_WHITE : brick_at(plan, x, y, layer);
            }
        }
        for (int y = 1; y < 2 * plan->cells; y++) {
            for (int x = 1; x < 2 * plan->cells; x++) {
                if (stack.bricks[layer][y][x] != EMPTY) {
                    take_box(court, &stack, (int[]){x, y, layer});
                }
            }
        }
    }
}

static vec2s way_vector(int way) {
    Slot step = slot_step((Slot){0}, way, 1);
    return v2((float)step.x, (float)step.y);
}

static void stand(Court *court, Piece piece, vec3s floor) {
    piece.centre = v3(floor.x, floor.y, floor.z + piece.half_size_m.z);
    court_add(court, piece);
}

static void add_cover(Court *court, Spot spot, vec3s floor) {
    static const vec3s half_sizes_m[COVER_COUNT] = {[COVER_CRATE] = {{1.5f, 1.5f, 1.25f}},
                                                    [COVER_COLUMN] = {{1.1f, 1.1f, 1.8f}},
                                                    [COVER_SCREEN] = {{2.6f, 0.3f, 1.4f}},
                                                    [COVER_BUNKER] = {{2.4f, 0.7f, 0.55f}}};
    vec2s facing = way_vector(spot.way);
    if (spot.cover == COVER_SCREEN || spot.cover == COVER_COLUMN) {
        facing = glms_vec2_scale(glms_vec2_add(facing, v2_left(facing)), sqrtf(0.5f));
    }
    stand(court,
          (Piece){PIECE_WALL, spot.frequency, .half_size_m = half_sizes_m[spot.cover], facing, BUILD_CRATE},
          floor);
}

static void add_fitting(Court *court, const CourtPlan *plan, Slot slot) {
    const float half_cell_m = (MASONRY_CELL_M - wall_m) / 2;
    Spot spot = plan_spot(plan, slot);
    vec3s floor = slot_floor(plan, slot);
    vec2s way = way_vector(spot.way);
    if (spot.use == USE_FOOT) {
        vec3s half_size_m = v3(MASONRY_CELL_M - wall_m / 2, half_cell_m, MASONRY_STOREY_M / 2);
        stand(court, (Piece){PIECE_RAMP, .half_size_m = half_size_m, way},
              slot_floor(plan, slot_step(slot, spot.way, 1)));
    } else if (spot.use == USE_PARAPET) {
        vec3s half_size_m = v3(half_cell_m, wall_m / 2, parapet_m / 2);
        stand(court, (Piece){PIECE_WALL, .half_size_m = half_size_m, way_vector(slot.y % 2), BUILD_CRATE},
              floor);
    } else if (spot.use == USE_COVER) {
        add_cover(court, spot, floor);
    } else if (spot.use == USE_SPAWN) {
        court_add_spawn(court, floor, way);
    }
}

void masonry_build(Court *court, const CourtPlan *plan) {
    add_structure(court, plan);
    for (int level = 0; level < PLAN_LEVELS; level++) {
        for (int y = 1; y < 2 * plan->cells; y++) {
            for (int x = 1; x < 2 * plan->cells; x++) {
                add_fitting(court, plan, (Slot){x, y, level});
            }
        }
    }
    float half_m = -slot_start_m(plan, 1);
    court_enclose(court, v2(half_m, half_m), outer_wall_m, BUILD_PANELS);
}
