#include "replay/recorder.h"

#include "core/text.h"
#include "replay/reel.h"

#include <string.h>
#include <time.h>

// Room for the keys of one more tick, and those that are waiting.
enum { SPARE_WORDS = 1 << 20 };
// A heap of cones can cost more than the car that scatters it. Obstacles earn keys in each tick for each
// seat, and while they owe some, those that move are looked at less often.
static const float keys_earned = 0.2f, most_keys_saved = 300, keys_owed_per_stride_tick = 10;
enum { LONGEST_STRIDE_TICKS = 30 };

// The samples since a reel's last key. The newest becomes a key when a line to the next would miss one of
// them.
typedef struct {
    Reel *reel; // null while there is nothing to record
    int32_t samples[MAX_SPAN_TICKS][MAX_KEY_WORDS];
    int count;
    bool resting;        // they all repeat the last key, so only the newest is kept, for however long
    versors orientation; // of an entity's last sample
    int32_t due_tick;    // of its next
    int stride_ticks;    // between the two
} Take;

struct Recorder {
    Arena arena;
    Replay *replay;
    Take entities[MAX_ENTITIES], seats[MAX_SEATS], markers[MAX_MARKERS];
    int words;
    float obstacle_keys_owed;
    bool over;
    bool hearing; // the latest tick was recorded
};

static void add_key(Recorder *recorder, Reel *reel, const int32_t *key) {
    const Layout *layout = reel->layout;
    recorder->obstacle_keys_owed +=
        layout->role == ROLE_ENTITY && layout->type == ENTITY_OBSTACLE && reel->count > 0;
    reel_add(reel, key);
    recorder->words += key_words(layout);
}

static void take_flush(Recorder *recorder, Take *take) {
    if (take->count > 0) {
        add_key(recorder, take->reel, take->samples[take->count - 1]);
    }
    take->count = 0;
    take->resting = false;
}

static bool take_reaches(const Take *take, const int32_t *key, const int32_t *sample) {
    const Layout *layout = take->reel->layout;
    bool reaches = !take->resting && sample[KEY_TICK] - key[KEY_TICK] <= layout->span_ticks;
    for (int i = 0; i < take->count && reaches; i++) {
        reaches = key_lies_between(layout, take->samples[i], key, sample);
    }
    return reaches;
}

// `data` is null where the thing has gone.
static void take_add(Recorder *recorder, Take *take, int32_t tick, const void *data) {
    Reel *reel = take->reel;
    int32_t sample[MAX_KEY_WORDS];
    key_make(reel->layout, tick, data, sample);
    if (reel->count == 0) {
        add_key(recorder, reel, sample);
        return;
    }
    const int32_t *key = reel_key(reel, reel->count - 1);
    if ((take->count == 0 || take->resting) && key_repeats(reel->layout, key, sample)) {
        take->resting = true;
        take->count = 0;
    } else if (!take_reaches(take, key, sample)) {
        take_flush(recorder, take);
    }
    memcpy(take->samples[take->count++], sample, key_words(reel->layout) * sizeof *sample);
}

static bool is_within_reach(const Layout *layout, const WorldState *poses, int seat_count, vec3s position) {
    bool within = layout->reach_m == 0;
    for (int seat = 0; seat < seat_count && !within; seat++) {
        within = glms_vec3_distance2(position, poses->entities[seat].body.position) < square(layout->reach_m);
    }
    return within;
}

static int stride_of(const Recorder *recorder, const Layout *layout, const Entity *entity) {
    if (entity->type == ENTITY_OBSTACLE && entity->obstacle.moving_ticks > 0) {
        return clamp_int((int)(recorder->obstacle_keys_owed / keys_owed_per_stride_tick), 0,
                         LONGEST_STRIDE_TICKS);
    }
    return layout->stride_ticks;
}

static void add_entity(Recorder *recorder, int index, const WorldState *poses) {
    const Entity *entity = &poses->entities[index];
    Take *take = &recorder->entities[index];
    int32_t tick = poses->tick;
    const Setup *setup = &recorder->replay->setup;
    bool pod = index < setup->seat_count && car_model_class(setup->seats[index].car_model) == CAR_CLASS_POD;
    int kind = pod ? LAYOUT_POD : layout_find(ROLE_ENTITY, entity->type);
    if (kind >= 0 && tick < take->due_tick && take->due_tick - tick < take->stride_ticks) {
        return;
    }
    take->stride_ticks = kind < 0 ? 0 : stride_of(recorder, &layouts[kind], entity);
    take->due_tick = tick + take->stride_ticks;
    bool wanted = kind >= 0 && is_within_reach(&layouts[kind], poses, recorder->replay->setup.seat_count,
                                               entity->body.position);
    Reel *reel = wanted ? &recorder->replay->reels->of[kind][index] : NULL;
    if (take->reel && take->reel != reel) {
        take_add(recorder, take, tick, NULL);
        take_flush(recorder, take);
    }
    take->reel = reel;
    if (reel) {
        // Of the two quaternions for a pose, the one that is nearer to the last needs no key of its own.
        Entity sample = *entity;
        if (glms_quat_dot(sample.body.orientation, take->orientation) < 0) {
            glm_vec4_negate(sample.body.orientation.raw);
        }
        take->orientation = sample.body.orientation;
        take_add(recorder, take, tick, &sample);
    }
}

// A client that joins late stands on the grid until it hears where the round has got to.
static void skip_to(Replay *replay, int32_t tick) {
    replay->label.first_tick = tick;
    for (int kind = 0; kind < layout_count; kind++) {
        for (int index = 0; index < MAX_ENTITIES; index++) {
            replay->reels->of[kind][index].count = 0;
        }
    }
}

static void add_markers(Recorder *recorder, const World *world, int32_t tick) {
    Marker markers[MAX_MARKERS];
    mode_markers(world, markers);
    for (int i = 0; i < MAX_MARKERS; i++) {
        Take *take = &recorder->markers[i];
        take->reel = &recorder->replay->reels->of[LAYOUT_MARKER][i];
        if (markers[i].kind != MARKER_NONE || take->reel->count > 0) {
            take_add(recorder, take, tick, &markers[i]);
        }
    }
}

static void add_tick(Recorder *recorder, const World *world, const WorldState *poses) {
    Replay *replay = recorder->replay;
    if (replay->label.last_tick == replay->label.first_tick &&
        poses->tick > replay->label.last_tick + TICK_HZ) {
        skip_to(replay, poses->tick);
    }
    float earned = keys_earned * replay->setup.seat_count * (poses->tick - replay->label.last_tick);
    recorder->obstacle_keys_owed = fmaxf(recorder->obstacle_keys_owed - earned, -most_keys_saved);
    replay->label.last_tick = poses->tick;
    for (int index = 0; index < MAX_ENTITIES; index++) {
        add_entity(recorder, index, poses);
    }
    add_markers(recorder, world, poses->tick);
    for (int place = 0; place < world->setup.seat_count; place++) {
        int seat = replay->standings[place].seat;
        SeatStatus status = {world->setup.mode->hud(world, seat), place, replay->standings[place]};
        // A client that has yet to hear the places may name a seat twice.
        const Take *take = &recorder->seats[seat];
        if (take->count == 0 || take->samples[take->count - 1][KEY_TICK] < poses->tick) {
            take_add(recorder, &recorder->seats[seat], poses->tick, &status);
        }
    }
}

static void note_result(Recorder *recorder, const World *world) {
    Replay *replay = recorder->replay;
    world->setup.mode->standings(world, replay->standings);
    memcpy(replay->setup.seats, world->setup.seats, sizeof replay->setup.seats);
    replay->clock_ms = world_clock_ms(world);
    recorder->over = world->state.over;
}

Recorder *recorder_create(const World *world, const char *mode_name) {
    Arena arena = {0};
    Recorder *recorder = ARENA_NEW(&arena, Recorder);
    recorder->arena = arena;
    Replay *replay = recorder->replay = replay_create();
    replay->track = world->level->track;
    replay->track_hash = world->level->hash;
    replay->fingerprint = track_fingerprint(&replay->track);
    replay->setup = world->setup;
    replay->setup.mode = NULL;
    replay->tallies = tally_names_of(world->setup.mode);

    ReplayLabel *label = &replay->label;
    *label =
        (ReplayLabel){.date_s = time(NULL), .first_tick = world->state.tick, .last_tick = world->state.tick};
    text_copy(label->track_name, sizeof label->track_name, replay->track.name);
    text_copy(label->mode_name, sizeof label->mode_name, mode_name);
    text_copy(label->mode_title, sizeof label->mode_title, world->setup.mode->title);
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        recorder->seats[seat].reel = &replay->reels->of[LAYOUT_SEAT][seat];
    }
    note_result(recorder, world);
    add_tick(recorder, world, &world->state);
    recorder->hearing = true;
    return recorder;
}

void recorder_free(Recorder *recorder) {
    if (recorder) {
        replay_free(recorder->replay);
        arena_free(&recorder->arena);
    }
}

static bool has_room(const Recorder *recorder) {
    return recorder->words < REELS_MAX_WORDS - SPARE_WORDS;
}

void recorder_add(Recorder *recorder, const World *world, const WorldState *poses) {
    recorder->hearing = !recorder->over && has_room(recorder) && poses->tick <= REELS_LAST_TICK;
    if (!recorder->over) {
        note_result(recorder, world);
    }
    if (recorder->hearing && poses->tick > recorder->replay->label.last_tick) {
        add_tick(recorder, world, poses);
    }
}

void recorder_hear(Recorder *recorder, const Event *event) {
    int kind = layout_find(ROLE_EVENT, (int)event->type);
    if (recorder->hearing && has_room(recorder) && kind >= 0) {
        int32_t key[MAX_KEY_WORDS];
        key_make(&layouts[kind], recorder->replay->label.last_tick, event, key);
        add_key(recorder, &recorder->replay->reels->of[kind][clamp_int(event->seat + 1, 0, MAX_SEATS)], key);
    }
}

void recorder_add_step(Recorder *recorder, const World *world) {
    recorder_add(recorder, world, &world->state);
    for (int i = 0; i < world->events.count; i++) {
        recorder_hear(recorder, &world->events.items[i]);
    }
}

// A reel goes on as its last key, so one at rest needs no other.
static void flush_moving(Recorder *recorder, Take *takes, int count) {
    for (Take *take = takes; take < takes + count; take++) {
        if (!take->resting) {
            take_flush(recorder, take);
        }
    }
}

const Replay *recorder_replay(Recorder *recorder) {
    flush_moving(recorder, recorder->entities, MAX_ENTITIES);
    flush_moving(recorder, recorder->seats, MAX_SEATS);
    flush_moving(recorder, recorder->markers, MAX_MARKERS);
    return recorder->replay;
}
