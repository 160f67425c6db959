#include "level/stage/scout.h"

#include "level/landform.h"
#include "level/stage/shapes.h"

// A stage runs down a strip of land along one axis, which keeps its terrain small.
static const float strip_half_length_m = 1480, strip_half_width_m = 520, meander_m = 340;
static const float headway_share = 0.56f; // of the distance driven, down the strip
static const float look_ahead_m = 380;
// Room for the grid before the start, and to stop after the finish.
static const float end_straight_m = 200;
static const float furthest_from_ground_m = 11;
// A shape should not end facing a cliff this far ahead.
static const float outlook_m = 60, outlook_rise_m = 6;
// What a try costs, in metres of earth moved.
static const float astray_cost = 3.2f, climb_reward = 22, cliff_cost = 0.4f;
enum { TRIES = 10, SECTIONS = 6, DECK_SIZE = 5, SITES = 12, MAX_SETBACKS = 14, MAX_SHAPES = 100 };

// Each section of a stage has one character, and deals its shapes in turn.
static const Shape decks[][DECK_SIZE] = {
    {SHAPE_KINKS, SHAPE_CREST, SHAPE_SWEEPER, SHAPE_STRAIGHT, SHAPE_SQUARE},       // open country
    {SHAPE_ESSES, SHAPE_SWEEPER, SHAPE_CREST, SHAPE_TIGHTENING, SHAPE_KINKS},      // flowing
    {SHAPE_WIGGLE, SHAPE_TIGHTENING, SHAPE_SQUARE, SHAPE_OPENING, SHAPE_HAIRPIN},  // lanes
    {SHAPE_SWITCHBACKS, SHAPE_BEND, SHAPE_STRAIGHT, SHAPE_HAIRPIN, SHAPE_OPENING}, // a pass
};

static const unsigned needed_shapes =
    1 << SHAPE_STRAIGHT | 1 << SHAPE_CREST | 1 << SHAPE_ESSES | 1 << SHAPE_TIGHTENING;
static const unsigned hairpin_shapes = 1 << SHAPE_HAIRPIN | 1 << SHAPE_SWITCHBACKS;

// Which sections are gravel, a bit each.
static const unsigned gravel_patterns[] = {0x33, 0x1e, 0x27, 0x39, 0x1b, 0x36, 0x0d, 0x2c};

typedef struct {
    Shape shape;
    int first_span;
} Laid;

typedef struct {
    Trail *trail;
    Random *random;
    float length_m;
    float bearing_rad;
    vec2s down, across; // the strip
    float wavelength_m, phase_rad;
    unsigned gravel;
    int deck_order[COUNT_OF(decks)];
    Laid laid[MAX_SHAPES];
    int laid_count;
} Scout;

static vec2s guide_point(const Scout *scout, float down_m) {
    float across_m = meander_m * portable_sin(scout->phase_rad + TAU * down_m / scout->wavelength_m);
    return glms_vec2_add(glms_vec2_scale(scout->down, down_m), glms_vec2_scale(scout->across, across_m));
}

static bool is_in_strip(const Scout *scout, vec2s at) {
    return fabsf(glms_vec2_dot(at, scout->down)) < strip_half_length_m &&
           fabsf(glms_vec2_dot(at, scout->across)) < strip_half_width_m;
}

// Of the spans from `first` on. Infinite if they will not do.
static float ground_cost(const Scout *scout, int first) {
    const Trail *trail = scout->trail;
    const Span *from = &trail->spans[first], *end = trail_end(trail);
    float moved_m2 = 0;
    for (const Span *span = from + 1; span <= end; span++) {
        if (fabsf(span->height_m - span->ground_m) > furthest_from_ground_m ||
            !is_in_strip(scout, span->start)) {
            return INFINITY;
        }
        moved_m2 += square(span->height_m - span->ground_m);
    }
    if (!trail_keeps_clear(trail, first)) {
        return INFINITY;
    }
    float grade = fabsf(end->height_m - from->height_m) / (end->distance_m - from->distance_m);
    return sqrtf(moved_m2 / (trail->count - first)) - climb_reward * grade;
}

static float outlook_cost(const Scout *scout) {
    const Span *end = trail_end(scout->trail);
    vec2s goal = guide_point(scout, glms_vec2_dot(end->start, scout->down) + look_ahead_m);
    vec2s way = glms_vec2_normalize(glms_vec2_sub(goal, end->start));
    vec2s direction = span_direction(end);
    float ahead_m = landform_lie(scout->trail->terrain_seed,
                                 glms_vec2_add(end->start, glms_vec2_scale(direction, outlook_m)));
    return astray_cost * square(1 - glms_vec2_dot(direction, way)) +
           cliff_cost * fmaxf(fabsf(ahead_m - end->height_m) - outlook_rise_m, 0);
}

static bool lay_best(Scout *scout, Shape shape, Surface surface) {
    Trail *trail = scout->trail;
    int first = trail->count;
    Random best = {0};
    float best_cost = INFINITY;
    for (int i = 0; i < TRIES; i++) {
        Random before = *scout->random;
        shape_lay(trail, shape, surface, scout->random);
        float cost = ground_cost(scout, first) + outlook_cost(scout);
        if (cost < best_cost) {
            best_cost = cost;
            best = before;
        }
        trail->count = first;
    }
    if (best_cost == INFINITY) {
        return false;
    }
    shape_lay(trail, shape, surface, &best);
    assert(scout->laid_count < MAX_SHAPES);
    scout->laid[scout->laid_count++] = (Laid){shape, first};
    return true;
}

// Deals the next card of the deck. A shape that does not suit the land here is passed over.
static bool lay_next(Scout *scout, int section, Surface surface, int *card) {
    const Shape *deck = decks[scout->deck_order[section % COUNT_OF(decks)]];
    for (int passed = 0; passed < DECK_SIZE; passed++) {
        if (lay_best(scout, deck[(*card)++ % DECK_SIZE], surface)) {
            return true;
        }
    }
    return false;
}

static bool lay_end_straight(Scout *scout, Surface surface, bool level) {
    int first = scout->trail->count;
    trail_extend(scout->trail, (Span){.length_m = end_straight_m, .level = level, .surface = surface});
    return ground_cost(scout, first) < INFINITY;
}

// Looks for land that is flat where the stage starts.
static bool lay_start(Scout *scout, Surface surface) {
    vec2s at =
        guide_point(scout, -fminf(headway_share * scout->length_m / 2 + 150, strip_half_length_m - 20));
    for (int site = 0; site < SITES; site++) {
        uint32_t terrain_seed = random_bits(scout->random);
        float heading_rad = scout->bearing_rad + random_range(scout->random, -0.8f, 0.8f);
        trail_begin(scout->trail, terrain_seed, at, heading_rad);
        if (lay_end_straight(scout, surface, true) && ground_cost(scout, 0) < 3) {
            return true;
        }
    }
    return false;
}

static Surface surface_of(unsigned gravel, int section) {
    return gravel >> section & 1 ? SURFACE_GRAVEL : SURFACE_TARMAC;
}

static void shuffle_decks(int order[COUNT_OF(decks)], Random *random) {
    for (int i = 0; i < COUNT_OF(decks); i++) {
        int other = random_below(random, i + 1);
        order[i] = order[other];
        order[other] = i;
    }
}

// Out of a dead end it takes back a few shapes, and tries others.
static bool lay_way(Scout *scout) {
    Trail *trail = scout->trail;
    int card = random_below(scout->random, DECK_SIZE);
    for (int setbacks = 0; setbacks < MAX_SETBACKS;) {
        float share = ramp(end_straight_m, scout->length_m - end_straight_m, trail_end(trail)->distance_m);
        int section = min_int((int)(share * SECTIONS), SECTIONS - 1);
        Surface surface = surface_of(scout->gravel, section);
        if (share == 1 && lay_end_straight(scout, surface, false)) {
            return true;
        }
        if (share == 1 || !lay_next(scout, section, surface, &card)) {
            if (scout->laid_count == 0) {
                return false;
            }
            scout->laid_count = max_int(scout->laid_count - 1 - setbacks++ % 4, 0);
            trail->count = scout->laid[scout->laid_count].first_span;
        }
    }
    return false;
}

static bool has_character(const Scout *scout) {
    unsigned shapes = 0;
    for (int i = 0; i < scout->laid_count; i++) {
        shapes |= 1u << scout->laid[i].shape;
    }
    return (shapes & needed_shapes) == needed_shapes && (shapes & hairpin_shapes);
}

bool scout_trail(Trail *trail, float length_m, Random *random) {
    Scout scout = {.trail = trail, .random = random, .length_m = length_m};
    scout.bearing_rad = random_below(random, 4) * (PI / 2);
    scout.down = v2(portable_cos(scout.bearing_rad), portable_sin(scout.bearing_rad));
    scout.across = v2(-scout.down.y, scout.down.x);
    scout.wavelength_m = random_range(random, 1100, 2300);
    scout.phase_rad = random_range(random, 0, TAU);
    scout.gravel = gravel_patterns[random_below(random, COUNT_OF(gravel_patterns))];
    shuffle_decks(scout.deck_order, random);
    return lay_start(&scout, surface_of(scout.gravel, 0)) && lay_way(&scout) && has_character(&scout);
}
