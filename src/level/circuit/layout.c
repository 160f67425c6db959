#include "level/circuit/layout.h"

#include "level/circuit/features.h"

static const float shortest_lap_m = 1600, longest_lap_m = 4300;
static const float back_straight_m = 190, longest_straight_m = 680;
// The lap's length squared over the area inside it: 12.6 for a circle.
static const float least_intricacy = 30;
// Bounds the terrain, and with it the time that a level takes to build.
static const float largest_extent_m = 1200;
enum { FEATURE_TRIES = 12, GROWTH_ROUNDS = 8 };

typedef struct {
    Sketch sketch;
    Plan plan;
    float longest_m;
    float flow; // 0 is technical, 1 is flowing
} Draft;

static bool has_straights(const Plan *plan) {
    bool back_straight = false;
    for (int i = 2; i < plan->count; i += 2) {
        back_straight = back_straight || plan->pieces[i].length_m > back_straight_m;
    }
    return back_straight && plan->pieces[0].length_m > LAYOUT_MAIN_STRAIGHT_M;
}

// However it is later turned.
static bool fits_terrain(const Sketch *sketch) {
    for (int i = 0; i < sketch->count; i++) {
        for (int j = 0; j < i; j++) {
            if (glms_vec2_distance2(sketch->corners[i].apex, sketch->corners[j].apex) >
                square(largest_extent_m)) {
                return false;
            }
        }
    }
    return true;
}

static bool acceptable(const Sketch *sketch, Plan *plan, float longest_m) {
    return fits_terrain(sketch) && plan_from_sketch(plan, sketch) && plan->length_m < longest_m &&
           has_straights(plan) && plan_keeps_clear(plan);
}

// Keeps the first proposal of `feature` that makes a valid plan.
static bool apply(Draft *draft, Feature *feature, Random *random) {
    for (int i = 0; i < FEATURE_TRIES; i++) {
        Sketch sketch = draft->sketch;
        Plan plan;
        if (feature(&sketch, &draft->plan, random) && acceptable(&sketch, &plan, draft->longest_m)) {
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
    return acceptable(sketch, &draft->plan, draft->longest_m);
}

static void grow(Draft *draft, float length_m, Random *random) {
    static Feature *const growths[] = {feature_dent, feature_dent, feature_bay, feature_bay,
                                       feature_spur, feature_spur, feature_hook};
    for (int i = 0; i < GROWTH_ROUNDS && draft->plan.length_m < length_m; i++) {
        apply(draft, growths[random_below(random, COUNT_OF(growths))], random);
    }
}

// How many of a feature a lap of 2.5 km gets, give or take, at its most technical and at its most flowing.
typedef struct {
    Feature *feature;
    float technical, flowing;
} Ingredient;

// These need a long straight, so they come while the lap is still growing.
static const Ingredient early_recipe[] = {{feature_esses, 0.7f, 0.8f}, {feature_sweeper, 0.5f, 1.5f}};
static const Ingredient late_recipe[] = {
    {feature_chicane, 0.9f, 0.4f}, {feature_sweeper, 2, 3.5f}, {feature_double_apex, 1, 1},
    {feature_esses, 0.3f, 0.3f},   {feature_bow, 0.6f, 1.5f},  {feature_sweeper, 0.5f, 1.5f},
};

static void season(Draft *draft, const Ingredient *recipe, int ingredients, Random *random) {
    for (int i = 0; i < ingredients; i++) {
        float usual = lerp(recipe[i].technical, recipe[i].flowing, draft->flow) * draft->plan.length_m / 2500;
        int count = (int)(usual + random_range(random, 0, 1));
        while (count > 0 && apply(draft, recipe[i].feature, random)) {
            count--;
        }
    }
}

static float intricacy(const Plan *plan) {
    float twice_area_m2 = 0;
    for (int i = 0; i < plan->count; i++) {
        twice_area_m2 += glms_vec2_cross(plan->pieces[i].start, plan->pieces[(i + 1) % plan->count].start);
    }
    return 2 * square(plan->length_m) / twice_area_m2;
}

static bool has_character(const Plan *plan) {
    int hairpins = 0;
    int sweepers = 0;
    float against_rad = 0;
    for (int i = 0; i < plan->count; i += 2) {
        const Piece *arc = &plan->pieces[i + 1];
        float radius_m = 1 / fabsf(arc->curvature);
        float turn_rad = arc->length_m / radius_m;
        if (plan->pieces[i].length_m > longest_straight_m) {
            return false;
        }
        hairpins += radius_m < 34 && turn_rad > 0.6f * PI;
        sweepers += radius_m > 70 && arc->length_m > 100;
        against_rad += arc->curvature < 0 ? turn_rad : 0;
    }
    return hairpins >= 1 && hairpins <= 2 + plan->length_m / 1500 && sweepers >= 2 &&
           intricacy(plan) > least_intricacy && against_rad > 1.2f * PI && plan->count / 2 >= 10 &&
           plan->length_m > shortest_lap_m;
}

// Turns the plan any way round, mirrors half of all plans so that they run clockwise, and centres it.
static void orient(Plan *plan, Random *random) {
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
}

bool layout_draw(Plan *plan, float length_m, Random *random) {
    Draft draft = {.longest_m = fminf(1.1f * length_m, longest_lap_m)};
    if (!draw_outline(&draft, length_m * random_range(random, 0.55f, 0.76f), random)) {
        return false;
    }
    draft.flow = random_range(random, 0, 1);
    grow(&draft, 0.8f * length_m, random);
    season(&draft, early_recipe, COUNT_OF(early_recipe), random);
    grow(&draft, 0.95f * length_m, random);
    if (intricacy(&draft.plan) < least_intricacy) {
        return false;
    }
    season(&draft, late_recipe, COUNT_OF(late_recipe), random);
    if (!has_character(&draft.plan)) {
        return false;
    }
    *plan = draft.plan;
    orient(plan, random);
    return true;
}
