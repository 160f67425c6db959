#include "replay/ghost.h"

#include "replay/reel.h"

struct Ghost {
    Replay *replay; // whose arena holds the ghost
};

static double tick_at(double ms) {
    return ms * TICK_HZ / 1000;
}

static void cut_reel(Replay *cut, const Replay *replay, int kind, int seat) {
    const Reel *reel = &replay->reels->of[kind][seat];
    int first = reel_keys_until(reel, cut->label.first_tick) - 1;
    int end = reel_keys_until(reel, cut->label.last_tick - 1) + 1;
    reel_add_from(&cut->reels->of[kind][0], reel, first, end);
}

Ghost *ghost_of_best_lap(const Replay *replay, int seat) {
    const Standing *best = replay_standing(replay, seat);
    int32_t first_tick = (int32_t)floor(tick_at(best->record_start_ms));
    int32_t last_tick = (int32_t)ceil(tick_at((double)best->record_start_ms + best->record_ms));
    // A client may have been a little behind the news when the round ended.
    if (best->record_ms == 0 || first_tick < replay->label.first_tick ||
        last_tick > replay->label.last_tick + TICK_HZ) {
        return NULL;
    }
    Replay *cut = replay_copy_without_reels(replay);
    cut->label.is_ghost = true;
    cut->label.first_tick = min_int(first_tick, replay->label.last_tick);
    cut->label.last_tick = min_int(last_tick, replay->label.last_tick);
    cut->setup.seat_count = 1;
    cut->setup.seats[0] = replay->setup.seats[seat];
    cut->clock_ms = best->record_ms;
    cut->standings[0] = (Standing){.finished = true,
                                   .time_ms = best->record_ms,
                                   .laps = 1,
                                   .best_lap_ms = best->record_ms,
                                   .lap_ms = {best->record_ms},
                                   .record_ms = best->record_ms,
                                   .record_start_ms = best->record_start_ms};
    cut_reel(cut, replay, LAYOUT_CAR, seat);
    cut_reel(cut, replay, LAYOUT_SEAT, seat);
    Ghost *ghost = ARENA_NEW(&cut->arena, Ghost);
    ghost->replay = cut;
    return ghost;
}

Ghost *ghost_load(const char *path, Error *error) {
    Replay *replay = replay_load(path, error);
    if (!replay) {
        return NULL;
    }
    const Standing *best = replay->standings;
    for (const Standing *row = best; row < replay->standings + replay->setup.seat_count; row++) {
        best = row->record_ms > 0 && (best->record_ms == 0 || row->record_ms < best->record_ms) ? row : best;
    }
    Ghost *ghost = ghost_of_best_lap(replay, best->seat);
    replay_free(replay);
    if (!ghost) {
        error_set(error, "%s: it holds no whole lap to race against", path);
    }
    return ghost;
}

void ghost_free(Ghost *ghost) {
    if (ghost) {
        replay_free(ghost->replay);
    }
}

const Replay *ghost_replay(const Ghost *ghost) {
    return ghost->replay;
}

bool ghost_runs_on(const Ghost *ghost, const Track *track) {
    return ghost->replay->fingerprint == track_fingerprint(track);
}

int32_t ghost_time_ms(const Ghost *ghost) {
    return ghost->replay->standings[0].record_ms;
}

static Entity car_at(const Replay *replay, int32_t tick) {
    Entity car = {.type = ENTITY_CAR};
    reel_read(&replay->reels->of[LAYOUT_CAR][0], tick, &car);
    car.body.orientation = glms_quat_normalize(car.body.orientation);
    return car;
}

Entity ghost_car(const Ghost *ghost, double lap_s) {
    const Replay *replay = ghost->replay;
    double tick = tick_at(replay->standings[0].record_start_ms + 1000 * lap_s);
    tick = fmin(fmax(tick, replay->label.first_tick), replay->label.last_tick);
    Entity before = car_at(replay, (int32_t)floor(tick));
    Entity car = car_at(replay, (int32_t)ceil(tick));
    if (car.car.resets == before.car.resets) {
        float t = (float)(tick - floor(tick));
        fields_blend(entity_fields[ENTITY_CAR], &before, t, &car);
        car.body.orientation = orientation_blend(before.body.orientation, car.body.orientation, t);
    }
    return car;
}
