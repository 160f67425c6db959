#include "sim/pod_trail.h"

enum { POSITION = 0, VELOCITY = 3, WISH = 6, DROP = 8, ROOM, LIFE, MARK_WORDS };
_Static_assert(TRAIL_MARKS *MARK_WORDS == TRAIL_WORDS, "a trail is its marks");

static const float step = 0x1p-10f;
// A client is not told of every small change of course, so its reckoning is this far from the best.
static const float slack_m = 0.3f;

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

Target pod_trail_before(const Entity *entity) {
    return (Target){pod_is_alive(&entity->car.pod), entity->car.pod.frequency,
                    v3_along(entity->body.position, entity->body.velocity, -TICK_S)};
}

// From the beam to the point, at right angles.
static vec3s miss_of(vec3s from, vec3s way, vec3s point) {
    vec3s towards = glms_vec3_sub(point, from);
    return v3_along(towards, way, -glms_vec3_dot(towards, way));
}

static vec3s nearest_to_beam(vec3s from, vec3s way, vec3s a, vec3s b) {
    vec3s start = miss_of(from, way, a), across = glms_vec3_sub(miss_of(from, way, b), start);
    float t = -glms_vec3_dot(start, across) / fmaxf(glms_vec3_norm2(across), square(step));
    return glms_vec3_lerp(a, b, clamp(t, 0, 1));
}

// A picture eases from what one piece of news made of the pod to what the next does, so it lies near the line
// that joins them all.
Target pod_trail_recall(const PodTrail *trail, const Entity *entity, int32_t tick, const Event *shot,
                        vec3s way) {
    Target best = pod_trail_before(entity);
    vec3s newer = best.position, miss = miss_of(shot->position, way, newer);
    int oldest = max_int(mark_at(tick - 1 - shot->lag_ticks), mark_at(tick - 1) - TRAIL_MARKS + 1);
    for (int mark = mark_at(tick - 1); mark >= oldest; mark--) {
        Target older = reckon_from(trail, mark, life_of(entity), tick - 1);
        if (!older.present) {
            break;
        }
        vec3s nearest = nearest_to_beam(shot->position, way, newer, older.position);
        if (glms_vec3_norm2(miss_of(shot->position, way, nearest)) < glms_vec3_norm2(miss)) {
            best.position = nearest;
            miss = miss_of(shot->position, way, nearest);
        }
        best.frequency = (int)older.frequency == shot->value ? older.frequency : best.frequency;
        newer = older.position;
    }
    best.position = v3_along(best.position, miss, -slack_m / fmaxf(glms_vec3_norm(miss), slack_m));
    return best;
}
