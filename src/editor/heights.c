#include "editor/heights.h"

#include "editor/curve.h"
#include "level/banded.h"
#include "level/landform.h"
#include "level/road.h"

// Between points the road is up to half as steep again.
static const double easy_grade = 0.085;
// A pinned point may be a level crest, so a short span beside it is no steeper than its length over this.
static const double crest_m = 300;
// Bumps in the ground that are shorter than about six times this are cut through.
static const double smoothing_m = 22;
static const double pin_weight = 1e12, first_stiffness = 400, stiffening = 1.6;
// Enough for an obstacle to know the deck of a bridge from the road under it.
static const float deck_weight = 0.7f;
enum { MAX_ROUNDS = 24 };

typedef struct {
    double wanted_m, weight;
    double run_m, stiffness; // of the span that follows; both are zero if there is none
    double most_rise_m;
} Station;

static void ask(Banded *system, const Station *stations, int index) {
    const Station *here = &stations[index];
    double before_m = stations[wrap_int(index - 1, system->count)].run_m, after_m = here->run_m;
    banded_pull(system, index, here->wanted_m, here->weight);
    if (after_m > 0) {
        banded_tie(system, index, 0, -1, 1, 0, here->stiffness / after_m);
    }
    if (before_m > 0 && after_m > 0) {
        double bending = smoothing_m * smoothing_m * smoothing_m * smoothing_m * 2 / (before_m + after_m);
        banded_tie(system, index, 1 / before_m, -1 / before_m - 1 / after_m, 1 / after_m, 0, bending);
    }
}

// Returns whether any span was too steep.
static bool stiffen(Station *stations, const double *heights_m, int count) {
    bool steep = false;
    for (int i = 0; i < count; i++) {
        double rise_m = fabs(heights_m[(i + 1) % count] - heights_m[i]);
        if (stations[i].run_m > 0 && rise_m > stations[i].most_rise_m) {
            stations[i].stiffness *= stiffening;
            steep = true;
        }
    }
    return steep;
}

// A least-squares system needs three unknowns, so a shorter road is padded with stations that join nothing.
static Station *survey(const Draft *draft, int count, Arena *arena) {
    const Track *track = &draft->track;
    Station *stations = ARENA_ARRAY(arena, Station, count);
    for (int i = 0; i < curve_span_count(track); i++) {
        stations[i].run_m = fmaxf(curve_span_length_m(track, i), 1);
        stations[i].stiffness = first_stiffness;
        bool by_pin = (draft->pins[i] | draft->pins[(i + 1) % track->point_count]) & PIN_HEIGHT;
        double run_m = stations[i].run_m;
        stations[i].most_rise_m = run_m * (by_pin ? fmin(easy_grade, run_m / crest_m) : easy_grade);
    }
    for (int i = 0; i < count; i++) {
        vec3s at = track->points[i].position;
        bool pinned = i >= track->point_count || draft->pins[i] & PIN_HEIGHT;
        double share_m = (stations[i].run_m + stations[wrap_int(i - 1, count)].run_m) / 2;
        stations[i].wanted_m = pinned ? at.z : landform_lie(track->terrain_seed, v3_xy(at));
        stations[i].weight = pinned ? pin_weight : fmax(share_m, 1);
    }
    return stations;
}

void heights_settle(Draft *draft) {
    Track *track = &draft->track;
    Arena scratch = {0};
    int count = max_int(track->point_count, 3);
    Station *stations = survey(draft, count, &scratch);
    Banded system = banded_create(count, &scratch);
    double *heights_m = ARENA_ARRAY(&scratch, double, count);
    int rounds = 0;
    do {
        for (int i = 0; i < count; i++) {
            ask(&system, stations, i);
        }
        banded_solve(&system, heights_m);
    } while (++rounds < MAX_ROUNDS && stiffen(stations, heights_m, count));

    bool *moved = ARENA_ARRAY(&scratch, bool, count);
    for (int i = 0; i < track->point_count; i++) {
        float height_m = tidy(clamp((float)heights_m[i], -TRACK_FURTHEST_M, TRACK_FURTHEST_M));
        moved[i] = !(draft->pins[i] & PIN_HEIGHT) && height_m != track->points[i].position.z;
        track->points[i].position.z = moved[i] ? height_m : track->points[i].position.z;
    }
    for (int i = 0; i < track->point_count; i++) {
        if (moved[wrap_int(i - 1, count)] || moved[i] || moved[(i + 1) % count]) {
            curve_slope(track, i);
        }
    }
    arena_free(&scratch);
}

void heights_stand(const Track *track, Obstacle *obstacle) {
    vec2s at = v3_xy(obstacle->position);
    float height_m = landform_height(track->terrain_seed, track->theme, at);
    if (curve_span_count(track) > 0) {
        CurvePlace place = curve_nearest(track, obstacle->position, deck_weight);
        place = curve_nearest(track, v3(at.x, at.y, place.centre.z), deck_weight);
        vec2s apart = glms_vec2_sub(at, v3_xy(place.centre));
        if (glms_vec2_norm(apart) > place.width_m / 2 + ROAD_VERGE_M) {
            place = curve_nearest(track, obstacle->position, 0);
            apart = glms_vec2_sub(at, v3_xy(place.centre));
        }
        if (glms_vec2_norm(apart) <= place.width_m / 2 + ROAD_VERGE_M + ROAD_SKIRT_M) {
            float tilt = portable_sin(place.bank_rad) / portable_cos(place.bank_rad);
            height_m = place.centre.z - glms_vec2_dot(apart, place.left) * tilt;
        }
    }
    obstacle->position.z = tidy(height_m);
}
