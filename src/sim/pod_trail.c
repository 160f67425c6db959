#include "sim/pod_trail.h"

enum { POSITION = 0, VELOCITY = 3, WISH = 6, DROP = 8, ROOM, LIFE, MARK_WORDS };
_Static_assert(TRAIL_MARKS *MARK_WORDS == TRAIL_WORDS, "a trail is its marks");
_Static_assert(COMMAND_MAX_LAG_TICKS + 2 * TRAIL_STRIDE_TICKS < TRAIL_MARKS * TRAIL_STRIDE_TICKS,
               "a trail covers the longest lag");

static const float step = 0x1p-10f;

// Marks are numbered from the start of the countdown.
static int mark_at(int32_t tick) {
    return max_int(tick + COUNTDOWN_TICKS, 0) / TRAIL_STRIDE_TICKS;
}

static int first_word(int mark) {
    return wrap_int(mark, TRAIL_MARKS) * MARK_WORDS;
}

static void pack(int32_t *words, const float *values, int count) {
    for (int i = 0; i < count; i++) {
        words[i] = (int32_t)lrintf(values[i] / step);
    }
}

static void unpack(const int32_t *words, float *values, int count) {
    for (int i = 0; i < count; i++) {
        values[i] = (float)words[i] * step;
    }
}

// Which of its lives it is in, from 1, or 0 between two.
static int life_of(const Entity *entity) {
    return pod_is_alive(&entity->car.pod) ? entity->car.resets + 1 : 0;
}

void pod_trail_follow(PodTrail *trail, const Entity *entity, int32_t tick) {
    if (mark_at(tick) != mark_at(tick - 1)) {
        const Pod *pod = &entity->car.pod;
        int32_t *words = &trail->words[first_word(mark_at(tick))];
        pack(words + POSITION, entity->body.position.raw, 3);
        pack(words + VELOCITY, entity->body.velocity.raw, 3);
        pack(words + WISH, pod->course.wish_mps.raw, 2);
        pack(words + DROP, &pod->course.drop_m, 1);
        pack(words + ROOM, &pod->course.room_m, 1);
        words[LIFE] = life_of(entity) * FREQUENCY_COUNT + pod->frequency;
    }
}

static Target reckon_from(const PodTrail *trail, int mark, int life, int32_t tick) {
    const int32_t *words = &trail->words[first_word(mark)];
    Body body = {0};
    PodCourse course;
    unpack(words + POSITION, body.position.raw, 3);
    unpack(words + VELOCITY, body.velocity.raw, 3);
    unpack(words + WISH, course.wish_mps.raw, 2);
    unpack(words + DROP, &course.drop_m, 1);
    unpack(words + ROOM, &course.room_m, 1);
    float elapsed_s = (float)(tick + COUNTDOWN_TICKS - mark * TRAIL_STRIDE_TICKS) * TICK_S;
    return (Target){life > 0 && words[LIFE] / FREQUENCY_COUNT == life, words[LIFE] % FREQUENCY_COUNT,
                    pod_reckon(&body, &course, elapsed_s).position};
}

Target pod_trail_recall(const PodTrail *trail, const Entity *entity, int32_t tick, int lag_ticks) {
    int life = life_of(entity);
    if (lag_ticks == 0) {
        return (Target){life > 0, entity->car.pod.frequency,
                        v3_along(entity->body.position, entity->body.velocity, -TICK_S)};
    }
    int heard = mark_at(tick - 1 - min_int(lag_ticks, COMMAND_MAX_LAG_TICKS));
    Target target = reckon_from(trail, heard, life, tick - 1);
    // The picture was still easing over from what each earlier piece of news had made of it.
    vec3s newer = target.position;
    float share = square(POD_EASING_KEPT);
    for (int mark = heard - 1; mark > mark_at(tick) - TRAIL_MARKS; mark--) {
        Target older = reckon_from(trail, mark, life, tick - 1);
        if (!older.present) {
            break;
        }
        target.position = v3_along(target.position, glms_vec3_sub(older.position, newer), share);
        newer = older.position;
        share *= square(POD_EASING_KEPT);
    }
    return target;
}
