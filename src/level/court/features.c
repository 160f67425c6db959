#include "level/court/features.h"

#include "core/maths.h"

// A pod that flies off the top level must come down inside the outer wall.
enum { LOOKOUT_INSET_CELLS = 3, LONGEST_BRIDGE_CELLS = 6 };

// Cells from a corner: `length` along its way, and `width` to the left of that.
typedef struct {
    Slot corner;
    int way, length, width;
} Patch;

static Slot patch_cell(Patch patch, int index) {
    return slot_step(slot_step(patch.corner, patch.way, 2 * (index % patch.length)), patch.way + 1,
                     2 * (index / patch.length));
}

// In turn, so that every colour has its share.
static Frequency deal(Draft *draft) {
    draft->colour = frequency_shifted(draft->colour, 2, FREQUENCY_COUNT - 1);
    return draft->colour;
}

static int between(Random *random, int low, int high) {
    return low + random_below(random, high - low + 1);
}

static Slot any_cell(const CourtPlan *plan, Random *random, int level) {
    return slot_above(plan_cell(plan, random_below(random, plan->cells * plan->cells)), level);
}

// A cell of white floor on one of these levels.
static Slot any_floor(CourtPlan *plan, Random *random, int lowest, int highest) {
    int area = plan->cells * plan->cells, count = 0;
    Slot found[PLAN_LEVELS * PLAN_MOST_CELLS * PLAN_MOST_CELLS];
    for (int i = lowest * area; i < (highest + 1) * area; i++) {
        found[count] = plan_cell(plan, i);
        count += spot_is_plain(plan_spot(plan, found[count]));
    }
    plan->spoilt |= count == 0;
    return count > 0 ? found[random_below(random, count)] : (Slot){0};
}

static Patch any_patch(Slot corner, Random *random, int shortest, int longest, int widest) {
    Patch patch = {corner, .way = random_below(random, PLAN_WAYS)};
    patch.length = between(random, shortest, longest);
    patch.width = between(random, 1, widest);
    return patch;
}

static void lay_floor(CourtPlan *plan, Patch patch) {
    for (int i = 0; i < patch.length * patch.width; i++) {
        plan_put(plan, patch_cell(patch, i), (Spot){.use = USE_FLOOR}, USE_AIR);
    }
}

static void fill(CourtPlan *plan, Patch patch, int level) {
    patch.corner.level = level;
    for (int i = 0; i < patch.length * patch.width; i++) {
        Slot cell = patch_cell(patch, i);
        plan_put(plan, cell, (Spot){.use = USE_SOLID},
                 plan_spot(plan, cell).use == USE_AIR ? USE_AIR : USE_FLOOR);
    }
}

// It rises `way`, and ends beside `landing`.
static void lay_ramp(CourtPlan *plan, Slot landing, int way) {
    way %= PLAN_WAYS;
    Slot foot = slot_above(slot_step(landing, way, -4), -1);
    plan_put(plan, foot, (Spot){USE_FOOT, .way = way}, USE_FLOOR);
    plan_put(plan, slot_step(foot, way, 1), (Spot){.use = USE_CLEAR}, USE_AIR);
    plan_put(plan, slot_step(foot, way, 2), (Spot){USE_HEAD, .way = way}, USE_FLOOR);
    for (int step = 0; step <= 3; step++) {
        plan_put(plan, slot_above(slot_step(foot, way, step), 1), (Spot){.use = USE_CLEAR}, USE_AIR);
    }
}

static void lay_deck(CourtPlan *plan, Random *random, Patch patch) {
    lay_floor(plan, patch);
    Slot landing = patch_cell(patch, random_below(random, patch.length * patch.width));
    lay_ramp(plan, landing, random_below(random, PLAN_WAYS));
}

static Patch middle_patch(const CourtPlan *plan, int side, int level) {
    return (Patch){{plan->cells - side + 1, plan->cells - side + 1, level}, 0, side, side};
}

// A tower, a pavilion, a podium, or a deck round a tower.
void feature_centrepiece(Draft *draft, Random *random) {
    enum { TOWER, PAVILION, PODIUM, KEEP, KINDS };
    CourtPlan *plan = &draft->plan;
    int kind = random_below(random, KINDS), core = 2 - plan->cells % 2;
    for (int level = 0; level < PLAN_LEVELS && (kind == TOWER || kind == KEEP); level++) {
        fill(plan, middle_patch(plan, core, level), level);
    }
    if (kind == TOWER) {
        return;
    }
    Patch deck = middle_patch(plan, core + 2, 1);
    for (int i = 0; i < deck.length * deck.width; i++) {
        if (plan_spot(plan, patch_cell(deck, i)).use == USE_AIR) {
            plan_put(plan, patch_cell(deck, i), (Spot){.use = USE_FLOOR}, USE_AIR);
        }
    }
    lay_ramp(plan, slot_step(deck.corner, 1, 2 * random_below(random, deck.width)), 0);
    if (kind == PODIUM) {
        fill(plan, deck, 0);
    } else if (kind == PAVILION) {
        plan_put(plan, middle_patch(plan, core, 1).corner, (Spot){USE_FLOOR, .frequency = deal(draft)},
                 USE_FLOOR);
    }
}

void feature_deck(Draft *draft, Random *random) {
    Slot corner = any_cell(&draft->plan, random, 1);
    Patch patch = any_patch(corner, random, 2, 3, 3);
    patch.width = max_int(patch.width, 2);
    lay_deck(&draft->plan, random, patch);
    if (random_chance(random, 0.3f)) {
        patch.width = 1;
        fill(&draft->plan, patch, 0);
    }
}

// A balcony along the outer wall.
void feature_gallery(Draft *draft, Random *random) {
    Patch patch = {{2 * random_below(random, draft->plan.cells) + 1, 1, 1}, .width = 1};
    patch.length = between(random, 3, 7);
    lay_deck(&draft->plan, random, patch);
}

// The top level, at the end of a ramp from a deck.
void feature_lookout(Draft *draft, Random *random) {
    CourtPlan *plan = &draft->plan;
    Slot start = any_floor(plan, random, 1, 1);
    Patch top = any_patch(start, random, 1, 2, 2);
    top.corner = slot_above(slot_step(start, top.way, 6), 1);
    lay_floor(plan, (Patch){start, top.way, 3, 1});
    lay_floor(plan, top);
    lay_ramp(plan, top.corner, top.way);
    for (int i = 0; i < top.length * top.width; i++) {
        Slot cell = patch_cell(top, i);
        int from_middle =
            max_int(max_int(cell.x, 2 * plan->cells - cell.x), max_int(cell.y, 2 * plan->cells - cell.y));
        plan->spoilt |= from_middle > 2 * (plan->cells - LOOKOUT_INSET_CELLS);
    }
}

static void span(Draft *draft, Random *random, Frequency frequency) {
    CourtPlan *plan = &draft->plan;
    Slot start = any_floor(plan, random, 1, PLAN_LEVELS - 1);
    int way = random_below(random, PLAN_WAYS), length = 0;
    while (length < LONGEST_BRIDGE_CELLS &&
           plan_spot(plan, slot_step(start, way, 2 * length + 2)).use == USE_AIR) {
        length++;
    }
    plan->spoilt |= length == 0 || !spot_is_plain(plan_spot(plan, slot_step(start, way, 2 * length + 2)));
    for (int i = 1; i <= length; i++) {
        Slot cell = slot_step(start, way, 2 * i);
        plan->spoilt |= plan_spot(plan, slot_above(cell, -1)).use == USE_SOLID ||
                        spot_is_open(plan_spot(plan, slot_step(cell, way + 1, 2))) ||
                        spot_is_open(plan_spot(plan, slot_step(cell, way + 3, 2)));
        plan_put(plan, cell, (Spot){USE_FLOOR, .frequency = frequency}, USE_AIR);
    }
}

void feature_bridge(Draft *draft, Random *random) {
    span(draft, random, deal(draft));
}

void feature_catwalk(Draft *draft, Random *random) {
    span(draft, random, FREQUENCY_WHITE);
}

// Floor to drop through.
void feature_hatch(Draft *draft, Random *random) {
    CourtPlan *plan = &draft->plan;
    Slot cell = any_floor(plan, random, 1, PLAN_LEVELS - 1);
    for (int way = 0; way < PLAN_WAYS; way++) {
        Spot beside = plan_spot(plan, slot_step(cell, way, 2));
        plan->spoilt |= beside.frequency != FREQUENCY_WHITE || beside.use == USE_FOOT ||
                        plan_spot(plan, slot_step(cell, way, 1)).use == USE_CLEAR;
    }
    plan->spoilt |= plan_spot(plan, slot_above(cell, -1)).use == USE_SOLID;
    plan_put(plan, cell, (Spot){USE_FLOOR, .frequency = deal(draft)}, USE_FLOOR);
}

void feature_tower(Draft *draft, Random *random) {
    Patch patch = {any_floor(&draft->plan, random, 0, 0), 0, 1, 1};
    int levels = between(random, 2, PLAN_LEVELS);
    for (int level = 0; level < levels; level++) {
        draft->plan.spoilt |=
            level > 0 && plan_spot(&draft->plan, slot_above(patch.corner, level)).use != USE_AIR;
        fill(&draft->plan, patch, level);
    }
}

// A wall must have floor to stand on, and one of a colour must lead somewhere.
static void raise_wall(CourtPlan *plan, Slot cell, int way, Spot wall) {
    bool leads_on = spot_is_open(plan_spot(plan, slot_step(cell, way, 2)));
    plan->spoilt |= !spot_is_plain(plan_spot(plan, cell)) || !leads_on;
    plan_put(plan, slot_step(cell, way, 1), wall, USE_AIR);
}

// One door for everybody, and two walls that one colour alone cannot pass.
void feature_room(Draft *draft, Random *random) {
    Slot corner = any_floor(&draft->plan, random, 0, 0);
    Patch room = any_patch(corner, random, 2, 2, 2);
    Spot coloured = {USE_WALL, .frequency = deal(draft)}, white = {.use = USE_WALL}, door = {.use = USE_DOOR};
    for (int i = 0; i < room.length * room.width; i++) {
        Slot cell = patch_cell(room, i);
        bool first = i % room.length == 0;
        raise_wall(&draft->plan, cell, room.way + 2 * first, i == 0 ? door : first ? white : coloured);
        if (i < room.length) {
            raise_wall(&draft->plan, cell, room.way + 3, white);
        }
        if (i / room.length == room.width - 1) {
            raise_wall(&draft->plan, cell, room.way + 1, first ? coloured : white);
        }
    }
}

// A long white wall, with a coloured length in it that is a short cut.
void feature_wall(Draft *draft, Random *random) {
    Slot start = any_floor(&draft->plan, random, 0, 0);
    Patch run = any_patch(start, random, 2, 4, 1);
    int gap = random_below(random, run.length);
    for (int i = 0; i < run.length; i++) {
        raise_wall(&draft->plan, patch_cell(run, i), run.way + 1,
                   (Spot){USE_WALL, .frequency = i == gap ? deal(draft) : FREQUENCY_WHITE});
    }
}

// A short wall, all of one colour.
void feature_screen(Draft *draft, Random *random) {
    int level = random_chance(random, 0.35f);
    Slot start = any_floor(&draft->plan, random, level, level);
    Patch run = any_patch(start, random, 1, 2, 1);
    Spot wall = {USE_WALL, .frequency = deal(draft)};
    for (int i = 0; i < run.length; i++) {
        raise_wall(&draft->plan, patch_cell(run, i), run.way + 1, wall);
    }
}

void feature_parapet(Draft *draft, Random *random) {
    CourtPlan *plan = &draft->plan;
    Slot cell = any_floor(plan, random, 1, PLAN_LEVELS - 1);
    int way = random_below(random, PLAN_WAYS);
    plan->spoilt |= plan_spot(plan, slot_step(cell, way, 2)).use != USE_AIR;
    plan_put(plan, slot_step(cell, way, 1), (Spot){.use = USE_PARAPET}, USE_AIR);
}

// Only in the open, so that it leaves no gap that a pod could jam in.
void feature_cover(Draft *draft, Random *random) {
    CourtPlan *plan = &draft->plan;
    Slot cell = any_floor(plan, random, 0, 1);
    Spot cover = {USE_COVER, .cover = random_below(random, COVER_COUNT)};
    cover.way = random_below(random, PLAN_WAYS);
    if (cover.cover != COVER_BUNKER && random_chance(random, 0.5f)) {
        cover.frequency = deal(draft);
    }
    plan_put(plan, cell, cover, USE_FLOOR);
    for (int way = 0; way < PLAN_WAYS; way++) {
        plan->spoilt |= !spot_is_plain(plan_spot(plan, slot_step(cell, way, 2))) ||
                        plan_spot(plan, slot_step(cell, way, 1)).use != USE_AIR;
    }
}
