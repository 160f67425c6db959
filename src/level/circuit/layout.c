#include "level/circuit/layout.h"

#include "level/circuit/features.h"

static const float shortest_lap_m = 1600, longest_lap_m = 4300;
static const float longest_straight_m = 680;
// Bounds the terrain, and with it the time that a level takes to build.
static const float largest_extent_m = 1250, largest_area_m2 = 800000;
enum { FEATURE_TRIES = 10, GROWTH_ROUNDS = 14 };

typedef struct {
    Sketch sketch;
    Plan plan;
    float longest_m;
} Draft;

// Keeps the first proposal of `feature` that makes a valid plan.
static bool apply(Draft *draft, Feature *feature, Random *random) {
    for (int i = 0; i < FEATURE_TRIES; i++) {
        Sketch sketch = draft->sketch;
        Plan plan;
        if (feature(&sketch, &draft->plan, random) && plan_from_sketch(&plan, &sketch) &&
            plan.length_m < draft->longest_m && plan.pieces[0].length_m > LAYOUT_MAIN_STRAIGHT_M) {
            draft->sketch = sketch;
            draft->plan = plan;
            return true;
        }
    }
    return false;
}

// The main straight along the x axis, and two or three corners scattered over a leaning arch above it.
static bool draw_outline(Draft *draft, float perimeter_m, Random *random) {
    float main_m = fminf(fmaxf(perimeter_m * random_range(random, 0.2f, 0.36f), 390), longest_straight_m);
    float depth = random_range(random, 0.45f, 1.3f);
    float lean = random_range(random, -0.9f, 0.9f);
    float flare = random_range(random, 0.8f, 1.5f);
    int count = 1 + random_below(random, 3);
    vec2s arch[3];
    for (int i = 0; i < count; i++) {
        float angle = PI * (i + random_range(random, 0.25f, 0.75f)) / count;
        float y = depth * portable_sin(angle) * random_range(random, 0.7f, 1.3f);
        arch[i] = v2(flare * portable_cos(angle) + lean * y, y);
    }
    Sketch *sketch = &draft->sketch;
    sketch->count = count + 2;
    for (int i = 0; i < sketch->count; i++) {
        sketch->corners[i].radius_m = random_range(random, 20, 50);
    }
    sketch->corners[0].apex = v2(main_m / 2, 0);
    sketch->corners[count + 1].apex = v2(-main_m / 2, 0);
    // The perimeter is nearly proportional to the arch's size, so a few corrections settle it.
    float size_m = perimeter_m / 5;
    for (int pass = 0; pass < 4; pass++) {
        float round_m = 0;
        for (int i = 0; i < count; i++) {
            sketch->corners[i + 1].apex = glms_vec2_scale(arch[i], size_m);
        }
        for (int i = 0; i <= count; i++) {
            round_m += glms_vec2_distance(sketch->corners[i].apex, sketch->corners[i + 1].apex);
        }
        size_m *= (perimeter_m - main_m) / round_m;
    }
    return plan_from_sketch(&draft->plan, sketch) && draft->plan.pieces[0].length_m > LAYOUT_MAIN_STRAIGHT_M;
}

static void grow(Draft *draft, float length_m, Random *random) {
    static Feature *const growths[] = {feature_dent, feature_dent, feature_bay, feature_bay,
                                       feature_spur, feature_spur, feature_hook};
    for (int i = 0; i < GROWTH_ROUNDS && draft->plan.length_m < 0.93f * length_m; i++) {
        apply(draft, growths[random_below(random, COUNT_OF(growths))], random);
    }
}

static void add_rhythm(Draft *draft, Random *random) {
    // How many of each a 2.5 km lap gets, give or take, at the most technical and at the most flowing.
    static const struct {
        Feature *feature;
        float technical, flowing;
    } recipe[] = {
        {feature_esses, 0.8f, 0.9f},       {feature_sweeper, 2, 4},   {feature_chicane, 0.9f, 0.3f},
        {feature_double_apex, 1.2f, 1.2f}, {feature_bow, 0.7f, 1.8f}, {feature_sweeper, 0.5f, 1.5f},
    };
    float flow = random_range(random, 0, 1);
    float scale = draft->plan.length_m / 2500;
    for (int i = 0; i < COUNT_OF(recipe); i++) {
        int count =
            (int)(scale * lerp(recipe[i].technical, recipe[i].flowing, flow) + random_range(random, 0, 1));
        while (count > 0 && apply(draft, recipe[i].feature, random)) {
            count--;
        }
    }
}

static bool has_character(const Plan *plan) {
    int hairpins = 0;
    int sweepers = 0;
    int straights = 0;
    float against_rad = 0;
    for (int i = 0; i < plan->count; i += 2) {
        const Piece *arc = &plan->pieces[i + 1];
        float radius_m = 1 / fabsf(arc->curvature);
        float turn_rad = arc->length_m / radius_m;
        if (plan->pieces[i].length_m > longest_straight_m) {
            return false;
        }
        straights += plan->pieces[i].length_m > 170;
        hairpins += radius_m < 32 && turn_rad > 0.65f * PI;
        sweepers += radius_m > 70 && arc->length_m > 110;
        against_rad += arc->curvature < 0 ? turn_rad : 0;
    }
    return hairpins >= 1 && hairpins <= 2 + plan->length_m / 1500 && sweepers >= 2 && straights >= 2 &&
           against_rad > 1.2f * PI && plan->count / 2 >= 9 && plan->length_m > shortest_lap_m;
}

// Turns the plan any way round, mirrors half of all plans so that they run clockwise, and centres it.
static bool orient(Plan *plan, Random *random) {
    float angle = random_range(random, 0, TAU);
    float mirror = random_chance(random, 0.5f) ? -1 : 1;
    vec2s turn = v2(portable_cos(angle), portable_sin(angle));
    vec2s low = v2(INFINITY, INFINITY);
    vec2s high = glms_vec2_negate(low);
    for (int i = 0; i < plan->count; i++) {
        Piece *piece = &plan->pieces[i];
        vec2s *vectors[] = {&piece->start, &piece->direction};
        for (int j = 0; j < COUNT_OF(vectors); j++) {
            vec2s v = *vectors[j];
            *vectors[j] = v2(v.x * turn.x - v.y * turn.y, mirror * (v.x * turn.y + v.y * turn.x));
        }
        piece->curvature *= mirror;
        low = glms_vec2_minv(low, piece->start);
        high = glms_vec2_maxv(high, piece->start);
    }
    for (int i = 0; i < plan->count; i++) {
        plan->pieces[i].start = glms_vec2_sub(plan->pieces[i].start, glms_vec2_lerp(low, high, 0.5f));
    }
    vec2s size = glms_vec2_sub(high, low);
    return fmaxf(size.x, size.y) < largest_extent_m && size.x * size.y < largest_area_m2;
}

bool layout_draw(Plan *plan, float length_m, Random *random) {
    Draft draft = {.longest_m = fminf(1.1f * length_m, longest_lap_m)};
    if (!draw_outline(&draft, length_m * random_range(random, 0.58f, 0.82f), random)) {
        return false;
    }
    grow(&draft, length_m, random);
    add_rhythm(&draft, random);
    *plan = draft.plan;
    return has_character(plan) && orient(plan, random);
}
