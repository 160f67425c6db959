#include "level/court/architect.h"

#include "core/maths.h"
#include "level/court/features.h"

#include <limits.h>

enum { LEAST_CELLS = 13, TRIES = 60, WANTED_SPAWNS = 40, SPAWN_VIEW_CELLS = 4 };

// In the order of building, with how many a court of usual size and four images wants. Without the least, the
// plan is thrown away.
typedef struct {
    Feature *feature;
    int least, fewest, most;
} Order;
static const Order structure[] = {
    {feature_gallery, 0, 0, 1}, {feature_deck, 1, 1, 1},    {feature_lookout, 0, 0, 2},
    {feature_bridge, 1, 1, 2},  {feature_catwalk, 0, 0, 1}, {feature_hatch, 1, 1, 1},
    {feature_room, 1, 1, 1},    {feature_tower, 0, 0, 1},   {feature_wall, 1, 1, 3},
    {feature_screen, 1, 2, 3},
};
static const Order furniture[] = {{feature_cover, 1, 3, 5}, {feature_parapet, 0, 4, 7}};

static bool is_sound(const CourtPlan *plan) {
    return !plan->spoilt && plan_is_connected(plan);
}

static bool add(Draft *draft, Random *random, Feature *feature) {
    for (int i = 0; i < TRIES; i++) {
        Draft trial = *draft;
        feature(&trial, random);
        if (is_sound(&trial.plan)) {
            *draft = trial;
            return true;
        }
    }
    return false;
}

static bool add_all(Draft *draft, Random *random, const Order *orders, int count) {
    const CourtPlan *plan = &draft->plan;
    int share = (plan->symmetry == SYMMETRY_HALF_TURN ? 2 : 1) * plan->cells * plan->cells;
    const int usual_share = 14 * 14;
    for (const Order *order = orders; order < orders + count; order++) {
        int wanted = order->fewest + random_below(random, order->most - order->fewest + 1);
        wanted = (wanted * share + usual_share / 2) / usual_share;
        int added = 0;
        while (added < wanted && add(draft, random, order->feature)) {
            added++;
        }
        if (added < order->least) {
            return false;
        }
    }
    return true;
}

static bool hides(Spot spot) {
    return spot.use == USE_SOLID || spot.use == USE_HEAD || (spot.use == USE_WALL && !spot.frequency);
}

// A white wall somewhere in the longest sight that ends at `cell`.
static bool block_sight(CourtPlan *plan, Random *random, Slot cell, int way) {
    for (int i = 0; i < TRIES; i++) {
        Slot edge = slot_step(cell, way, -1 - 2 * random_below(random, ARCHITECT_LONGEST_SIGHT_CELLS - 1));
        CourtPlan trial = *plan;
        plan_put(&trial, edge, (Spot){.use = USE_WALL}, USE_AIR);
        if (is_sound(&trial)) {
            *plan = trial;
            return true;
        }
    }
    return false;
}

// Along a row or a column of the ground.
static bool break_sights(CourtPlan *plan, Random *random, Slot start, int way) {
    for (int step = 0, run = 0; step < 2 * plan->cells - 1; step++) {
        Slot slot = slot_step(start, way, step);
        run = hides(plan_spot(plan, slot)) ? 0 : run + 1;
        if (step % 2 == 0 && run > 2 * ARCHITECT_LONGEST_SIGHT_CELLS) {
            if (!block_sight(plan, random, slot, way)) {
                return false;
            }
            step = -1;
            run = 0;
        }
    }
    return true;
}

static int cells_in_view(const CourtPlan *plan, Slot cell, int way) {
    int count = 0;
    while (count < SPAWN_VIEW_CELLS && plan_spot(plan, slot_step(cell, way, 2 * count + 1)).use == USE_AIR &&
           spot_is_open(plan_spot(plan, slot_step(cell, way, 2 * count + 2)))) {
        count++;
    }
    return count;
}

// The squared distance, in slots, to the nearest spawn but itself.
static int room_round(Slot cell, const Slot *spawns, int count) {
    int least = INT_MAX;
    for (const Slot *spawn = spawns; spawn < spawns + count; spawn++) {
        int x = spawn->x - cell.x, y = spawn->y - cell.y, z = 2 * (spawn->level - cell.level);
        int apart = x * x + y * y + z * z;
        least = apart > 0 ? min_int(least, apart) : least;
    }
    return least;
}

static int list_spawns(const CourtPlan *plan, Slot *spawns) {
    int count = 0;
    for (int i = 0; i < plan_cell_count(plan); i++) {
        if (plan_spot(plan, plan_cell(plan, i)).use == USE_SPAWN) {
            spawns[count++] = plan_cell(plan, i);
        }
    }
    return count;
}

// The way with the longest view over floor, or -1 if a pod would start with its nose to a wall or a drop.
static int spawn_way(const CourtPlan *plan, Slot cell) {
    int best = -1, longest = 1;
    for (int way = 0; way < PLAN_WAYS; way++) {
        int view = cells_in_view(plan, cell, way);
        best = view > longest ? way : best;
        longest = max_int(longest, view);
    }
    return best;
}

// Each goes where it is furthest from the others, and from the middle lines, beyond which are its own images.
static int place_spawns(CourtPlan *plan) {
    const int least_room = 8;
    Slot spawns[2 * WANTED_SPAWNS];
    int count = 0;
    while (count < WANTED_SPAWNS) {
        Slot best = {0};
        int most_room = least_room - 1;
        for (int i = 0; i < 2 * plan->cells * plan->cells; i++) {
            Slot cell = plan_cell(plan, i);
            int x = 2 * (cell.x - plan->cells), y = 2 * (cell.y - plan->cells);
            int room =
                min_int(room_round(cell, spawns, count),
                        plan->symmetry == SYMMETRY_MIRRORS ? min_int(x * x, y * y) : (x * x + y * y) / 2);
            if (room > most_room && spot_is_plain(plan_spot(plan, cell)) && spawn_way(plan, cell) >= 0) {
                most_room = room;
                best = cell;
            }
        }
        if (most_room < least_room) {
            break;
        }
        plan_put(plan, best, (Spot){USE_SPAWN, .way = spawn_way(plan, best)}, USE_FLOOR);
        assert(!plan->spoilt);
        count = list_spawns(plan, spawns);
    }
    return count;
}

static bool attempt(Draft *draft, Random *random) {
    CourtPlan *plan = &draft->plan;
    bool good =
        add(draft, random, feature_centrepiece) && add_all(draft, random, structure, COUNT_OF(structure));
    for (int i = 0; good && i < plan->cells; i++) {
        good = break_sights(plan, random, (Slot){1, 2 * i + 1, 0}, 0) &&
               break_sights(plan, random, (Slot){2 * i + 1, 1, 0}, 1);
    }
    return good && add_all(draft, random, furniture, COUNT_OF(furniture)) &&
           place_spawns(plan) >= ARCHITECT_LEAST_SPAWNS;
}

void architect_draw(CourtPlan *plan, uint32_t seed) {
    Random random = random_stream(seed, "court");
    Draft draft;
    // Every attempt has a fair chance, so there is no need of a last resort.
    do {
        int cells = LEAST_CELLS + random_below(&random, PLAN_MOST_CELLS - LEAST_CELLS + 1);
        plan_start(&draft.plan, cells, random_below(&random, SYMMETRY_COUNT));
        draft.colour = FREQUENCY_RED + random_below(&random, FREQUENCY_COUNT - 1);
    } while (!attempt(&draft, &random));
    *plan = draft.plan;
}
