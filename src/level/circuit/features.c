#include "level/circuit/features.h"

#include <string.h>

typedef struct {
    float low, high;
} Range;

static const Range hairpin_radius_m = {18, 26}, slow_radius_m = {24, 48}, medium_radius_m = {42, 85};

static float pick(Random *random, Range range) {
    return random_range(random, range.low, range.high);
}

static float pick_sign(Random *random, float chance_of_left) {
    return random_chance(random, chance_of_left) ? 1 : -1;
}

// A frame on the straight that leads to corner `next`. Left is the infield.
typedef struct {
    int next;
    vec2s start, direction;
    float length_m;
} Straight;

// A longer straight is likelier to be chosen.
static Straight pick_straight(const Plan *plan, Random *random) {
    Straight chosen = {0};
    float total = 0;
    for (int i = 2; i < plan->count; i += 2) {
        const Piece *piece = &plan->pieces[i];
        total += square(piece->length_m);
        if (random_chance(random, square(piece->length_m) / total)) {
            chosen = (Straight){i / 2, piece->start, piece->direction, piece->length_m};
        }
    }
    return chosen;
}

static bool insert(Sketch *sketch, int index, Corner corner) {
    if (sketch->count == PLAN_MAX_CORNERS) {
        return false;
    }
    memmove(&sketch->corners[index + 1], &sketch->corners[index], (sketch->count - index) * sizeof corner);
    sketch->corners[index] = corner;
    sketch->count++;
    return true;
}

// Adds a corner after those already added to this straight.
static bool add(Sketch *sketch, Straight *straight, float ahead_m, float left_m, float radius_m) {
    vec2s ahead = straight->direction;
    vec2s apex = v2(straight->start.x + ahead.x * ahead_m - ahead.y * left_m,
                    straight->start.y + ahead.y * ahead_m + ahead.x * left_m);
    return insert(sketch, straight->next++, (Corner){apex, radius_m});
}

bool feature_dent(Sketch *sketch, const Plan *plan, Random *random) {
    Straight straight = pick_straight(plan, random);
    float ahead_m = straight.length_m * random_range(random, 0.2f, 0.8f);
    float depth_m = straight.length_m * random_range(random, 0.18f, 0.6f);
    return straight.length_m > 220 && add(sketch, &straight, ahead_m, depth_m, pick(random, medium_radius_m));
}

// A detour leaves the straight at one corner and rejoins it at another, unless the straight's own is near.
static bool add_detour(Sketch *sketch, Straight *straight, Range mouth_m, const Corner *tips, int tip_count,
                       Random *random) {
    const float near_m = 70;
    float side = copysignf(1, tips[0].apex.y);
    bool fits =
        mouth_m.low < near_m || add(sketch, straight, mouth_m.low, side * 8, pick(random, slow_radius_m));
    for (int i = 0; i < tip_count; i++) {
        fits = fits && add(sketch, straight, tips[i].apex.x, tips[i].apex.y, tips[i].radius_m);
    }
    return fits && (mouth_m.high > straight->length_m - near_m ||
                    add(sketch, straight, mouth_m.high, side * 8, pick(random, slow_radius_m)));
}

bool feature_bay(Sketch *sketch, const Plan *plan, Random *random) {
    Straight straight = pick_straight(plan, random);
    float side = pick_sign(random, 0.7f);
    float mouth_m = random_range(random, 100, 260);
    float from_m = random_range(random, 0, straight.length_m - mouth_m);
    float depth_m = random_range(random, 100, 300);
    float lean_m = depth_m * random_range(random, -0.8f, 0.8f);
    Corner tips[2];
    for (int i = 0; i < COUNT_OF(tips); i++) {
        tips[i].apex.x = from_m + i * mouth_m + lean_m + random_range(random, -60, 60);
        tips[i].apex.y = side * depth_m * random_range(random, 0.6f, 1.2f);
        tips[i].radius_m = pick(random, slow_radius_m);
    }
    return straight.length_m > mouth_m &&
           add_detour(sketch, &straight, (Range){from_m, from_m + mouth_m}, tips, COUNT_OF(tips), random);
}

bool feature_spur(Sketch *sketch, const Plan *plan, Random *random) {
    Straight straight = pick_straight(plan, random);
    float side = pick_sign(random, 0.7f);
    float mouth_m = random_range(random, 100, 220);
    float from_m = random_range(random, 0, straight.length_m - mouth_m);
    float depth_m = random_range(random, 110, 320);
    float lean_m = depth_m * random_range(random, -1.1f, 1.1f);
    Corner tip = {v2(from_m + mouth_m / 2 + lean_m, side * depth_m), pick(random, hairpin_radius_m)};
    return straight.length_m > mouth_m &&
           add_detour(sketch, &straight, (Range){from_m, from_m + mouth_m}, &tip, 1, random);
}

static vec2s towards(const Sketch *sketch, int from, int to) {
    return glms_vec2_sub(sketch->corners[wrap_int(to, sketch->count)].apex, sketch->corners[from].apex);
}

bool feature_hook(Sketch *sketch, const Plan *plan, Random *random) {
    int index = 1 + random_below(random, sketch->count - 2);
    const Piece *arc = &plan->pieces[2 * index + 1];
    if (arc->length_m * fabsf(arc->curvature) < 0.45f * PI) {
        return false;
    }
    PlanPoint middle = plan_at(plan, arc->distance_m + arc->length_m / 2);
    float inside = copysignf(1, arc->curvature);
    float side = pick_sign(random, 0.5f);
    float reach_m = random_range(random, 110, 260);
    float outward_m = reach_m * random_range(random, -0.2f, 0.8f);
    float neck_m = random_range(random, 70, 130);
    sketch->corners[index].radius_m = pick(random, medium_radius_m);
    // In the frame of the old apex: the new tip, and the neck on the way back from it.
    Corner tip = {v2(side * reach_m, -inside * outward_m), pick(random, hairpin_radius_m)};
    Corner neck = {v2(side * neck_m * 0.55f, inside * neck_m * 0.7f), pick(random, slow_radius_m)};
    Straight frame = {side > 0 ? index + 1 : index, middle.position, middle.direction, 0};
    Corner first = side > 0 ? tip : neck;
    Corner second = side > 0 ? neck : tip;
    return add(sketch, &frame, first.apex.x, first.apex.y, first.radius_m) &&
           add(sketch, &frame, second.apex.x, second.apex.y, second.radius_m);
}

bool feature_sweeper(Sketch *sketch, const Plan *plan, Random *random) {
    int index = random_below(random, sketch->count);
    const Piece *arc = &plan->pieces[2 * index + 1];
    float turn_rad = arc->length_m * fabsf(arc->curvature);
    Corner *corner = &sketch->corners[index];
    float radius_m = fminf(random_range(random, 130, 300) / turn_rad, 260);
    if (radius_m < 1.4f * corner->radius_m) {
        return false;
    }
    // Cut the corner as the wider arc would, or the straights would swing out to make room for it.
    vec2s inwards =
        glms_vec2_normalize(glms_vec2_add(glms_vec2_normalize(towards(sketch, index, index - 1)),
                                          glms_vec2_normalize(towards(sketch, index, index + 1))));
    float cut_m = (radius_m - corner->radius_m) * fminf(square(turn_rad) / 8, 0.5f);
    *corner = (Corner){glms_vec2_add(corner->apex, glms_vec2_scale(inwards, cut_m)), radius_m};
    return true;
}

// One apex is tight and the other open, so the bend either tightens or unwinds.
bool feature_double_apex(Sketch *sketch, const Plan *plan, Random *random) {
    int index = random_below(random, sketch->count);
    const Piece *arc = &plan->pieces[2 * index + 1];
    if (arc->length_m * fabsf(arc->curvature) < 0.5f * PI) {
        return false;
    }
    bool tightens = index == sketch->count - 1 || (index > 0 && random_chance(random, 0.5f));
    const Piece *piece = &plan->pieces[tightens ? 2 * index : 2 * index + 2];
    Straight straight = {tightens ? index : index + 1, piece->start, piece->direction, piece->length_m};
    float away_m = random_range(random, 50, 110);
    float bulge_m = -copysignf(away_m, arc->curvature) * random_range(random, 0.25f, 0.55f);
    return piece->length_m > 1.6f * away_m &&
           add(sketch, &straight, tightens ? piece->length_m - away_m : away_m, bulge_m,
               random_range(random, 70, 140));
}

bool feature_bow(Sketch *sketch, const Plan *plan, Random *random) {
    Straight straight = pick_straight(plan, random);
    float side = pick_sign(random, 0.5f);
    float sag = random_range(random, 0.08f, 0.2f);
    float ahead_m = straight.length_m * random_range(random, 0.35f, 0.65f);
    float radius_m = straight.length_m / (8 * sag) * random_range(random, 0.5f, 0.9f);
    return straight.length_m > 170 &&
           add(sketch, &straight, ahead_m, side * sag * straight.length_m, radius_m);
}

bool feature_esses(Sketch *sketch, const Plan *plan, Random *random) {
    Straight straight = pick_straight(plan, random);
    float side = pick_sign(random, 0.5f);
    float step_m = random_range(random, 62, 100);
    int bends = min_int((int)(straight.length_m / step_m - 0.6f), 3 + random_below(random, 3));
    float ahead_m = random_range(random, 0.8f * step_m, straight.length_m - (bends - 0.2f) * step_m);
    bool fits = bends >= 3;
    for (int i = 0; fits && i < bends; i++) {
        float swing = random_range(random, 0.17f, 0.28f);
        fits =
            add(sketch, &straight, ahead_m + i * step_m, side * swing * step_m, 0.1f * step_m / swing + 12);
        side = -side;
    }
    return fits;
}

// A jink to one side and back the other way, usually at the end of a straight, where cars brake for it.
bool feature_chicane(Sketch *sketch, const Plan *plan, Random *random) {
    Straight straight = pick_straight(plan, random);
    float side = pick_sign(random, 0.5f);
    float ahead_m = straight.length_m - random_range(random, 90, 170);
    float shift_m = random_range(random, 15, 24);
    float run_m = random_range(random, 38, 52);
    float radius_m = random_range(random, 19, 27);
    return straight.length_m > 200 && add(sketch, &straight, ahead_m, side * shift_m, radius_m) &&
           add(sketch, &straight, ahead_m + run_m, -side * shift_m, radius_m);
}
