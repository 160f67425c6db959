#include "modes/laps.h"

#include "sim/car.h"

#include <string.h>

enum { WRONG_WAY_TICKS = TICK_HZ, MIN_GRACE_MS = 60 * 1000, ABREAST = 3 };
// The round goes on for this long after the last has retired, so that a wreck comes to rest.
enum { RETIRING_MS = 2500 };

// This far beyond a gate that has not fired, it has been missed.
static const float missed_beyond_m = 4;
static const float retry_before_m = 15;
// The others have this share of the first finisher's time to come in.
static const float grace_share = 0.4f;

static const float lane_m = 2.4f, mid_grid_m = 74;

_Static_assert(sizeof(Racer) <= sizeof(ModeSeat), "a racer must fit in a mode's seat");

const Field racer_fields[RACER_FIELD_COUNT] = {
    {FIELD(Racer, gates_passed), 13, 0, FIELD_CARRIED | FIELD_SEEN, 0},
    {FIELD(Racer, place), 6, 0, FIELD_CARRIED | FIELD_SEEN, 0},
    {FIELD(Racer, finish_ms), 30, 0, FIELD_CARRIED | FIELD_SEEN, 0},
    {FIELD(Racer, resets), 14, 0, FIELD_CARRIED | FIELD_SEEN, 0},
    {FIELD(Racer, warning), 2, 0, FIELD_CARRIED | FIELD_SEEN, 0},
    {FIELD_ARRAY(Racer, lap_ms), 24, 0, FIELD_CARRIED | FIELD_SEEN, 0},
    {FIELD(Racer, progress_cm), 31, 0, FIELD_CARRIED | FIELD_SIGNED, 0},
    {FIELD(Racer, wrong_way_ticks), 8, 0, FIELD_CARRIED, 0},
    {FIELD(Racer, announced_place), 6, 0, FIELD_CARRIED, 0},
    {FIELD(Racer, place_ticks), 8, 0, FIELD_CARRIED, 0},
    {FIELD_ARRAY(Racer, splits_ms), 24, 0, FIELD_CARRIED, 0},
    {FIELD_ARRAY(Racer, best_splits_ms), 24, 0, FIELD_CARRIED, 0},
    {FIELD(Racer, run_up_ms), 30, 0, FIELD_CARRIED | FIELD_SEEN, 0},
    {FIELD(Racer, damage), 10, 0, FIELD_CARRIED | FIELD_SEEN | FIELD_UNHASHED, 0},
    {FIELD(Racer, retired_ms), 30, 0, FIELD_CARRIED | FIELD_SEEN | FIELD_UNHASHED, 0},
};

// After the start line.
static int gates_per_lap(const Level *level) {
    return level->gate_count - !level->road.closed;
}

static int next_gate(const World *world, const Racer *racer) {
    return racer->gates_passed % world->level->gate_count;
}

static int laps_done(const World *world, const Racer *racer) {
    return clamp_int((racer->gates_passed - 1) / gates_per_lap(world->level), 0, world->setup.laps);
}

static int32_t lap_start_ms(const Racer *racer, int lap) {
    int64_t total_ms = racer->run_up_ms;
    for (int i = 0; i < lap; i++) {
        total_ms += racer->lap_ms[i];
    }
    // A client has only the server's word for these.
    return total_ms < INT32_MAX ? (int32_t)total_ms : INT32_MAX;
}

static int best_lap(const World *world, const Racer *racer) {
    int best = 0;
    for (int lap = 1; lap < laps_done(world, racer); lap++) {
        best = racer->lap_ms[lap] < racer->lap_ms[best] ? lap : best;
    }
    return best;
}

int32_t laps_best_ms(const World *world, int seat) {
    const Racer *racer = racer_of(world, seat);
    return racer->lap_ms[best_lap(world, racer)];
}

// How far into the race a gate stands, counting gates from the start line as 0.
static float gate_progress_m(const Level *level, int number) {
    if (number < 0 && !level->road.closed) {
        return 0;
    }
    int gate = wrap_int(number, level->gate_count);
    int lap = (number - gate) / level->gate_count;
    return level->road.length_m * lap + level->gates[gate].distance_m;
}

static void pass_gate(World *world, int seat, int32_t time_ms) {
    Racer *racer = racer_of(world, seat);
    int lap = laps_done(world, racer);
    int gate = racer->gates_passed++ % gates_per_lap(world->level); // 0 where a lap ends
    if (racer->gates_passed == 1) {
        return;
    }
    int32_t split_ms = time_ms - lap_start_ms(racer, lap);
    int32_t gap_ms = lap > 0 ? split_ms - racer->best_splits_ms[gate] : EVENT_NO_GAP;
    racer->splits_ms[gate] = split_ms;
    world_emit(world, (Event){.type = gate == 0 ? EVENT_LAP : EVENT_CHECKPOINT,
                              .seat = seat,
                              .value = gate == 0 ? lap + 1 : gate,
                              .time_ms = split_ms,
                              .gap_ms = gap_ms});
    if (gate != 0) {
        return;
    }
    racer->lap_ms[lap] = split_ms;
    if (lap == 0 || gap_ms < 0) {
        memcpy(racer->best_splits_ms, racer->splits_ms, sizeof racer->splits_ms);
    }
    if (lap + 1 == world->setup.laps) {
        racer->finish_ms = time_ms;
        racer->warning = WARNING_NONE;
    }
}

static void note_reset(World *world, int seat) {
    Racer *racer = racer_of(world, seat);
    racer->resets += !racer->finish_ms;
    if (racer->warning == WARNING_MISSED_GATE) {
        float retry_m = gate_progress_m(world->level, racer->gates_passed) - retry_before_m;
        car_place(world, seat, fminf(racer->progress_cm / 100.0f, retry_m));
    }
}

void laps_on_event(World *world, const Event *event) {
    if (event->type == EVENT_TRIGGER) {
        pass_gate(world, event->seat, event->time_ms);
    } else if (event->type == EVENT_RESET) {
        note_reset(world, event->seat);
    }
}

Trigger laps_next_trigger(const World *world, int seat) {
    const Racer *racer = racer_of(world, seat);
    return (Trigger){.kind = racer_is_done(racer) ? TRIGGER_NEVER : TRIGGER_GATE,
                     .gate = &world->level->gates[next_gate(world, racer)]};
}

// Progress is measured from the last gate passed, so that nothing but passing gates in order adds to it.
static float car_progress_m(const World *world, int seat) {
    int passed = racer_of(world, seat)->gates_passed;
    float last_m = gate_progress_m(world->level, passed - 1);
    // On the shortest laps, the back of the grid is nearer the other way round from the last gate.
    last_m = passed == 0 ? fminf(last_m, -mid_grid_m) : last_m;
    return last_m + road_gap_m(&world->level->road, last_m, world->state.entities[seat].car.distance_m);
}

static void follow_racer(World *world, int seat) {
    const Level *level = world->level;
    const Entity *entity = &world->state.entities[seat];
    Racer *racer = racer_of(world, seat);
    float last_m = gate_progress_m(level, racer->gates_passed - 1);
    float next_m = gate_progress_m(level, racer->gates_passed);
    float progress_m = car_progress_m(world, seat);
    // Half a lap on, the car is nearer the other way round, but the gate is still missed.
    bool still_missed = racer->warning == WARNING_MISSED_GATE && progress_m < last_m &&
                        progress_m < racer->progress_cm / 100.0f - retry_before_m;
    if (progress_m > next_m + missed_beyond_m || still_missed) {
        if (racer->warning != WARNING_MISSED_GATE) {
            world_emit(world,
                       (Event){.type = EVENT_MISSED_GATE, .seat = seat, .value = next_gate(world, racer)});
        }
        racer->warning = WARNING_MISSED_GATE;
        return;
    }
    racer->progress_cm = (int32_t)(100 * fminf(progress_m, next_m));

    vec3s along = level->road.samples[entity->car.nav_cell].axes.forward;
    bool facing_back = glms_vec3_dot(axes_of(entity->body.orientation).forward, along) < -0.2f;
    float along_mps = glms_vec3_dot(entity->body.velocity, along);
    if (along_mps < (facing_back ? -2 : -10)) {
        racer->wrong_way_ticks = min_int(racer->wrong_way_ticks + 1, WRONG_WAY_TICKS);
    } else if (!facing_back) {
        racer->wrong_way_ticks = 0;
    }
    racer->warning = racer->wrong_way_ticks == WRONG_WAY_TICKS ? WARNING_WRONG_WAY : WARNING_NONE;
}

bool laps_is_further(const World *world, int seat, int other) {
    const Racer *a = racer_of(world, seat);
    const Racer *b = racer_of(world, other);
    if (a->finish_ms != b->finish_ms) {
        return !b->finish_ms || (a->finish_ms && a->finish_ms < b->finish_ms);
    }
    return !a->finish_ms && a->progress_cm != b->progress_cm ? a->progress_cm > b->progress_cm : seat < other;
}

void laps_order(const World *world, int order[MAX_SEATS]) {
    for (int seat = 0; seat < world->setup.seat_count; seat++) {
        order[racer_of(world, seat)->place - 1] = seat;
    }
}

// An insertion sort of the last tick's order, which is nearly always right already.
static void rank(World *world, int order[MAX_SEATS], IsAhead *is_ahead) {
    for (int sorted = 1; sorted < world->setup.seat_count; sorted++) {
        int seat = order[sorted], at = sorted;
        for (; at > 0 && is_ahead(world, seat, order[at - 1]); at--) {
            order[at] = order[at - 1];
        }
        order[at] = seat;
    }
    for (int place = 1; place <= world->setup.seat_count; place++) {
        Racer *racer = racer_of(world, order[place - 1]);
        racer->place_ticks = place == racer->place ? min_int(racer->place_ticks + 1, PLACE_SETTLED_TICKS) : 0;
        racer->place = place;
    }
}

int laps_seat_in_place(const World *world, int place) {
    int seat = 0;
    while (seat < world->setup.seat_count - 1 && racer_of(world, seat)->place != place) {
        seat++;
    }
    return seat;
}

// After ranking, because two cars may finish in one tick.
static void announce_finishes(World *world) {
    for (int i = 0; i < world->events.count; i++) {
        const Event *lap = &world->events.items[i];
        if (lap->type == EVENT_LAP && lap->value == world->setup.laps) {
            const Racer *racer = racer_of(world, lap->seat);
            world_emit(world, (Event){.type = EVENT_FINISH,
                                      .seat = lap->seat,
                                      .value = racer->place,
                                      .time_ms = racer->finish_ms});
        }
    }
}

// Only a player's finish starts the clock on the rest.
static bool round_is_over(const World *world) {
    Seats players = world_players(world);
    bool all_in = true;
    for (int seat = 0; seat < world->setup.seat_count; seat++) {
        int32_t finish_ms = racer_of(world, seat)->finish_ms;
        int32_t deadline_ms = finish_ms + max_int(MIN_GRACE_MS, (int32_t)(finish_ms * grace_share));
        if (finish_ms && (players & seats_only(seat)) && world_clock_ms(world) > deadline_ms) {
            return true;
        }
        int32_t retired_ms = racer_of(world, seat)->retired_ms;
        all_in = all_in && (finish_ms || (retired_ms && world_clock_ms(world) > retired_ms + RETIRING_MS));
    }
    return all_in;
}

void laps_tick(World *world, IsAhead *is_ahead) {
    for (int seat = 0; seat < world->setup.seat_count; seat++) {
        if (!racer_is_done(racer_of(world, seat))) {
            follow_racer(world, seat);
        }
    }
    int order[MAX_SEATS] = {0};
    laps_order(world, order);
    rank(world, order, is_ahead);
    announce_finishes(world);
    if (round_is_over(world)) {
        world_end_round(world);
    }
}

int laps_points(int place) {
    static const int points[] = {25, 18, 15, 12, 10, 8, 6, 4, 2, 1};
    return place >= 1 && place <= COUNT_OF(points) ? points[place - 1] : 0;
}

static int32_t driven_ms(const World *world, const Racer *racer) {
    return racer_is_done(racer) ? max_int(racer->finish_ms, racer->retired_ms) : world_clock_ms(world);
}

void laps_standings(const World *world, Standing rows[MAX_SEATS]) {
    for (int place = 1; place <= world->setup.seat_count; place++) {
        int seat = laps_seat_in_place(world, place);
        const Racer *racer = racer_of(world, seat);
        Standing *row = &rows[place - 1];
        *row = (Standing){
            .seat = seat,
            .finished = racer->finish_ms != 0,
            .time_ms = driven_ms(world, racer),
            .laps = laps_done(world, racer),
            .resets = racer->resets,
            .score = racer->finish_ms ? laps_points(place) : 0,
            .best_lap_ms = laps_best_ms(world, seat),
            .record_ms = laps_best_ms(world, seat),
            .record_lap = best_lap(world, racer),
            .record_start_ms = lap_start_ms(racer, best_lap(world, racer)),
        };
        memcpy(row->lap_ms, racer->lap_ms, sizeof row->lap_ms);
    }
}

BotGoal laps_bot_goal(const World *world, int seat) {
    const Racer *racer = racer_of(world, seat);
    return (BotGoal){.pace = racer->finish_ms ? 0.8f : 1,
                     .halt = racer->retired_ms != 0,
                     .reset = racer->warning == WARNING_MISSED_GATE};
}

HudValues laps_hud(const World *world, int seat) {
    const Racer *racer = racer_of(world, seat);
    int done = laps_done(world, racer);
    int lap = min_int(done, world->setup.laps - 1);
    int32_t race_ms = driven_ms(world, racer);
    return (HudValues){
        .place = racer->place,
        .places = world->setup.seat_count,
        .lap = lap + 1,
        .laps = world->setup.laps,
        .race_ms = race_ms,
        .lap_ms = max_int(race_ms - lap_start_ms(racer, lap), 0),
        .lap_start_ms = lap_start_ms(racer, lap),
        .last_lap_ms = done > 0 ? racer->lap_ms[done - 1] : 0,
        .best_lap_ms = laps_best_ms(world, seat),
        .into_lap_m =
            car_progress_m(world, seat) - gate_progress_m(world->level, lap * gates_per_lap(world->level)),
        .next_gate = next_gate(world, racer),
        .warning = min_int(racer->warning, WARNING_MISSED_GATE),
        .finished = racer_is_done(racer),
    };
}

void laps_line_up(World *world, float run_up_m) {
    for (int seat = 0; seat < world->setup.seat_count; seat++) {
        world->state.entities[seat].car.offset_m = lane_m * ((seat + 1) % ABREAST - 1);
        car_place(world, seat, world->level->gates[0].distance_m - run_up_m);
    }
}

void laps_start(World *world) {
    world->setup.laps = mode_laps(world->setup.mode, world->level->road.closed, world->setup.laps);
    int order[MAX_SEATS] = {0};
    for (int seat = 0; seat < world->setup.seat_count; seat++) {
        follow_racer(world, seat);
        order[seat] = seat;
    }
    rank(world, order, laps_is_further);
}
