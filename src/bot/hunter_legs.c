#include "bot/hunter_legs.h"

#include "level/city/polygon.h"

enum { STALLED_TICKS = 40, WAITING_TICKS = 150, SIDESTEP_TICKS = 20, MAX_SETBACKS = 3 };
enum { LOOK_AHEAD_EVERY = 3, SHORTEST_DODGE_TICKS = 18, LONGEST_DODGE_TICKS = 70 };

static const float shift_cost_m = 12;
static const float arrived_m = 0.7f, progress_m = 0.3f, easing_m = 1.5f;
static const float look_ahead_m = 9, early_shift_m = 6;
static const float elbow_m = 0.6f;
static const float stopping_s = 0.15f, feeler_m = 2.4f;
static const float range_slack_m = 6;

static vec3s step_position(const Legs *legs, const Situation *now, int step) {
    return now->graph->places[legs->path.steps[step].place].position;
}

static vec3s moved(vec3s from, vec2s way, float distance_m) {
    return v3_along(from, v3(way.x, way.y, 0), distance_m);
}

// With room to spare on both sides, which keeps it off corners and edges.
static bool is_wide_open(const Situation *now, vec3s to, Frequency frequency) {
    const NavGrid *grid = &now->graph->grid;
    vec2s left = v2_left(level_way(now->feet, to));
    return nav_is_clear(grid, moved(now->feet, left, elbow_m), moved(to, left, elbow_m), frequency) &&
           nav_is_clear(grid, moved(now->feet, left, -elbow_m), moved(to, left, -elbow_m), frequency);
}

static bool can_head(const Situation *now, vec2s way) {
    vec3s to = moved(now->feet, way, feeler_m);
    to.z = nav_walk(&now->graph->grid, now->feet, v3_xy(to), band_of(now->frequency)).height_m;
    return is_wide_open(now, to, now->frequency);
}

bool legs_can_stand(const Situation *now, Frequency frequency) {
    const NavGrid *grid = &now->graph->grid;
    return now->pod->course.drop_m == 0 && nav_roomy(grid, now->feet, 1, band_of(frequency)) &&
           nav_is_clear(grid, now->feet, moved(now->feet, v3_xy(now->velocity), stopping_s), frequency);
}

bool legs_can_sink(const Situation *now, Frequency frequency) {
    Footing footing = nav_footing(&now->graph->grid, now->feet, band_of(frequency));
    if (!footing.open || footing.height_m > now->feet.z - NAV_HEADROOM_M) {
        return false;
    }
    vec3s landing = v3(now->feet.x, now->feet.y, footing.height_m);
    int place = nav_graph_place_near(now->graph, landing);
    return place >= 0 && fabsf(now->graph->places[place].position.z - landing.z) < 1 &&
           nav_roomy(&now->graph->grid, landing, 2, band_of(frequency));
}

static void make_for(Legs *legs, int step) {
    legs->next = step;
    legs->nearest_m = INFINITY;
    legs->idle_ticks = 0;
}

static void sidestep(Legs *legs, const Situation *now) {
    const int tries = 8;
    for (int i = 0; i < tries && (i == 0 || !can_head(now, legs->sidestep)); i++) {
        legs->sidestep = v2_heading(random_range(now->random, -PI, PI));
    }
    legs->sidestep_ticks = SIDESTEP_TICKS;
    legs->path.count = 0;
    legs->going = legs->going && ++legs->setbacks < MAX_SETBACKS;
}

static void plan(Legs *legs, const Situation *now) {
    int from = nav_graph_locate(now->graph, now->feet, now->frequency);
    if (from < 0) {
        sidestep(legs, now);
        return;
    }
    legs->path =
        nav_search(now->search, (NavQuery){from, legs->goal, now->frequency, shift_cost_m, legs->shunned});
    make_for(legs, 0);
}

void legs_go(Legs *legs, int goal, Band shunned) {
    legs->going = goal >= 0;
    legs->goal = goal;
    legs->shunned = shunned;
    legs->setbacks = 0;
    legs->path.count = 0;
}

// The pod itself counts resting on an edge as falling.
static bool is_falling(const Situation *now) {
    return now->pod->course.drop_m > 0 && now->velocity.z < -1;
}

static bool is_looking(const Situation *now) {
    return (now->tick + now->seat) % LOOK_AHEAD_EVERY == 0;
}

// Passes over steps that it has reached, or that it can see its way past.
static void advance(Legs *legs, const Situation *now) {
    vec3s to = step_position(legs, now, legs->next);
    if (glms_vec2_distance(v3_xy(now->feet), v3_xy(to)) < arrived_m &&
        fabsf(to.z - now->feet.z) < NAV_HEADROOM_M) {
        make_for(legs, legs->next + 1);
        return;
    }
    while (is_looking(now) && legs->next + 1 < legs->path.count) {
        vec3s beyond = step_position(legs, now, legs->next + 1);
        if (legs->path.steps[legs->next + 1].kind != LINK_WALK ||
            glms_vec3_distance(now->feet, beyond) > look_ahead_m ||
            !is_wide_open(now, beyond, now->frequency)) {
            break;
        }
        make_for(legs, legs->next + 1);
    }
}

// Shifting on the approach saves stopping at the wall or the bridge.
static Frequency shift_ahead(const Legs *legs, const Situation *now) {
    if (!now->may_shift || legs->next + 1 >= legs->path.count) {
        return FREQUENCY_WHITE;
    }
    NavStep step = legs->path.steps[legs->next + 1];
    vec3s to = step_position(legs, now, legs->next + 1);
    bool is_due = step.frequency != now->frequency && step.kind == LINK_WALK &&
                  glms_vec3_distance(now->feet, to) < early_shift_m &&
                  !nav_is_clear(&now->graph->grid, now->feet, to, now->frequency) &&
                  legs_can_stand(now, step.frequency) && is_wide_open(now, to, step.frequency);
    return is_due ? step.frequency : FREQUENCY_WHITE;
}

static vec2s wish_towards(const Situation *now, vec3s to, bool stopping) {
    float away_m = glms_vec2_distance(v3_xy(now->feet), v3_xy(to));
    float pace = now->talent->pace * (stopping ? ramp(0, easing_m, away_m) : 1);
    return glms_vec2_scale(level_way(now->feet, to), pace);
}

static void watch_progress(Legs *legs, const Situation *now, int patience_ticks) {
    float away_m = glms_vec3_distance(now->feet, step_position(legs, now, legs->next));
    if (away_m < legs->nearest_m - progress_m) {
        legs->nearest_m = away_m;
        legs->idle_ticks = 0;
    } else if (!is_falling(now) && ++legs->idle_ticks > patience_ticks) {
        sidestep(legs, now);
    }
}

static Stride take_step(Legs *legs, const Situation *now) {
    NavStep step = legs->path.steps[legs->next];
    vec3s to = step_position(legs, now, legs->next);
    bool must_shift = step.frequency != now->frequency && legs->next > 0 && now->pod->course.drop_m == 0 &&
                      !nav_is_clear(&now->graph->grid, now->feet, to, now->frequency);
    Stride stride;
    if (must_shift) {
        bool is_safe =
            step.kind == LINK_FALL ? legs_can_sink(now, step.frequency) : legs_can_stand(now, step.frequency);
        vec3s mark = step_position(legs, now, legs->next - 1);
        is_safe = is_safe || glms_vec3_distance(now->feet, mark) < progress_m;
        stride = (Stride){wish_towards(now, mark, true), is_safe ? step.frequency : FREQUENCY_WHITE};
    } else {
        bool stopping =
            step.kind == LINK_FALL || now->pod->course.drop_m > 0 || legs->next + 1 == legs->path.count;
        stride = (Stride){wish_towards(now, to, stopping), shift_ahead(legs, now)};
    }
    watch_progress(legs, now, must_shift ? WAITING_TICKS : STALLED_TICKS);
    return stride;
}

static bool has_slipped(const Legs *legs, const Situation *now) {
    vec3s to = step_position(legs, now, legs->next);
    return now->pod->course.drop_m == 0 &&
           to.z - now->feet.z > 1 + glms_vec2_distance(v3_xy(to), v3_xy(now->feet));
}

Stride legs_follow(Legs *legs, const Situation *now) {
    if (legs->sidestep_ticks > 0) {
        legs->sidestep_ticks--;
        return (Stride){.wish = glms_vec2_scale(legs->sidestep, now->talent->pace / 2)};
    }
    if (legs->going && !is_falling(now) &&
        (legs->path.count == 0 || (is_looking(now) && has_slipped(legs, now)))) {
        plan(legs, now);
    }
    if (!legs->going || legs->path.count == 0) {
        return (Stride){0};
    }
    advance(legs, now);
    if (legs->next < legs->path.count) {
        return take_step(legs, now);
    }
    legs->going = legs->path.count == NAV_PATH_STEPS;
    legs->path.count = 0;
    return (Stride){0};
}

Stride legs_dodge(Legs *legs, const Situation *now, vec3s enemy, float range_m) {
    legs->going = false;
    if (--legs->side_ticks <= 0) {
        legs->side = legs->side > 0 ? -1 : 1;
        legs->side_ticks =
            SHORTEST_DODGE_TICKS + random_below(now->random, LONGEST_DODGE_TICKS - SHORTEST_DODGE_TICKS);
    }
    vec2s ahead = level_way(now->eye, enemy);
    float closing = clamp((glms_vec3_distance(now->eye, enemy) - range_m) / range_slack_m, -1, 1);
    for (int i = 0; i < 4; i++) {
        // Failing a slant to either side, straight to either side.
        vec2s way = glms_vec2_normalize(
            v2_along(glms_vec2_scale(ahead, i < 2 ? closing : 0), v2_left(ahead), legs->side));
        if (can_head(now, way)) {
            return (Stride){.wish = glms_vec2_scale(way, now->talent->strafe_pace)};
        }
        legs->side = -legs->side;
    }
    vec2s way = glms_vec2_scale(ahead, closing < 0 ? -1 : 1);
    return (Stride){
        .wish = glms_vec2_scale(way, can_head(now, way) ? fabsf(closing) * now->talent->strafe_pace : 0)};
}
