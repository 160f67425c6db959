#include "bot/hunter_places.h"

#include "level/city/polygon.h"

enum {
    ROAM_CHOICES = 4,
    PERCH_CHOICES = 24,
    ROAM_DRAWS = 200,
    HIDE_RINGS = 3,
    HIDE_SPOKES = 10,
    STALE_TICKS = 40 * TICK_HZ
};

// What a roaming hunter thinks things are worth, in metres of travel.
static const float stale_worth_m = 60, height_worth = 3, perch_worth = 16, highest_m = 9,
                   outlying_cost = 0.4f, far_m = 40;
static const float hide_ring_m = 5.5f;
// Behind a wall of the threat's colour is cover only until they shift.
static const float flimsy_cost_m = 8, towards_cost_m = 8, exposed_cost_m = 40;
static const float guess_s = 0.6f;

static int district_of(const Situation *now, vec3s at) {
    const Court *court = now->world->level->court;
    int column = (int)(ramp(court->low.x, court->high.x, at.x) * DISTRICTS_ACROSS);
    int row = (int)(ramp(court->low.y, court->high.y, at.y) * DISTRICTS_ACROSS);
    return min_int(row, DISTRICTS_ACROSS - 1) * DISTRICTS_ACROSS + min_int(column, DISTRICTS_ACROSS - 1);
}

void rounds_note(Rounds *rounds, const Situation *now) {
    rounds->ticks[district_of(now, now->feet)] = now->tick + STALE_TICKS;
}

int place_to_roam(const Rounds *rounds, const Situation *now, bool perch) {
    const Court *court = now->world->level->court;
    int most_choices = perch ? PERCH_CHOICES : ROAM_CHOICES;
    vec2s middle = v3_xy(glms_vec3_center(court->low, court->high));
    int best = -1;
    float best_m = -INFINITY;
    for (int draw = 0, choices = 0;
         draw < ROAM_DRAWS && choices < most_choices && now->graph->place_count > 0; draw++) {
        int index = random_below(now->random, now->graph->place_count);
        const Place *place = &now->graph->places[index];
        if (!place->in_play) {
            continue;
        }
        choices++;
        float worth_m = stale_worth_m * ramp(STALE_TICKS, 0,
                                             rounds->ticks[district_of(now, place->position)] - now->tick) +
                        (perch ? perch_worth : height_worth) *
                            clamp(place->position.z - now->feet.z, -highest_m, highest_m) -
                        outlying_cost * glms_vec2_distance(middle, v3_xy(place->position)) -
                        fmaxf(glms_vec3_distance(now->feet, place->position) - far_m, 0) / 2;
        if (worth_m > best_m) {
            best = index;
            best_m = worth_m;
        }
    }
    return best;
}

static float exposure_cost_m(const Situation *now, const Contact *threat, vec3s at, Frequency frequency) {
    vec3s from = threat->latest.position;
    if (court_blocks(now->world, frequency, from, eye_over(at))) {
        return 0;
    }
    bool screened =
        threat->frequency != frequency && court_blocks(now->world, threat->frequency, from, eye_over(at));
    return screened ? flimsy_cost_m : exposed_cost_m - glms_vec3_distance(now->feet, at) * 1.5f;
}

int place_to_hide(const Situation *now, const Contact *threat, Frequency frequency) {
    vec2s towards = level_way(now->eye, threat->latest.position);
    float ground_m = fmaxf(nav_footing(&now->graph->grid, now->feet, band_of(frequency)).height_m,
                           now->world->level->court->low.z);
    int best = -1;
    float best_m = INFINITY;
    for (int i = 0; i < HIDE_RINGS * HIDE_SPOKES; i++) {
        int ring = 1 + i / HIDE_SPOKES;
        vec2s way = v2_heading((i + ring * 0.5f) * TAU / HIDE_SPOKES);
        vec2s spot = v2_along(v3_xy(now->feet), way, ring * hide_ring_m);
        int index = nav_graph_place_near(now->graph, v3(spot.x, spot.y, ground_m));
        if (index < 0 || !(now->graph->places[index].band & band_of(frequency))) {
            continue;
        }
        vec3s at = now->graph->places[index].position;
        float cost_m = ring * hide_ring_m + towards_cost_m * (1 + glms_vec2_dot(way, towards)) / 2 +
                       2 * height_worth * fmaxf(at.z - ground_m, 0);
        cost_m += cost_m < best_m ? exposure_cost_m(now, threat, at, frequency) : 0;
        if (cost_m < best_m) {
            best = index;
            best_m = cost_m;
        }
    }
    return best;
}

int place_to_seek(const Situation *now, const Contact *contact) {
    vec3s last = floor_under(contact->latest.position);
    vec3s guess = v3_along(last, contact->latest.velocity, guess_s);
    bool could = nav_is_clear(&now->graph->grid, last, guess, contact->frequency);
    int place = nav_graph_locate(now->graph, could ? guess : last, contact->frequency);
    return place >= 0 && now->graph->places[place].in_play ? place : -1;
}
