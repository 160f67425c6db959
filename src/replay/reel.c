#include "replay/reel.h"

#include <string.h>

enum { FIRST_CAPACITY = 16, GROWTH = 4 };

void key_make(const Layout *layout, int32_t tick, const void *data, int32_t *key) {
    key[KEY_TICK] = tick;
    key[KEY_PRESENT] = data != NULL;
    for (int i = 0; i < layout->channel_count; i++) {
        key[KEY_VALUES + i] = data ? channel_get(&layout->channels[i], data) : 0;
    }
}

void key_read(const Layout *layout, const int32_t *key, void *data) {
    for (int i = 0; i < layout->channel_count; i++) {
        channel_set(&layout->channels[i], data, key[KEY_VALUES + i]);
    }
}

bool key_repeats(const Layout *layout, const int32_t *a, const int32_t *b) {
    return memcmp(a + KEY_PRESENT, b + KEY_PRESENT, (key_words(layout) - KEY_PRESENT) * sizeof *a) == 0;
}

static bool flows(const Layout *layout, const int32_t *from, const int32_t *to) {
    for (int i = 0; i < layout->channel_count; i++) {
        if (layout->channels[i].course == COURSE_CUT && from[KEY_VALUES + i] != to[KEY_VALUES + i]) {
            return false;
        }
    }
    return from[KEY_PRESENT] == to[KEY_PRESENT] && !key_repeats(layout, from, to);
}

// In steps. `t` is from 0 to 1.
static double value_between(const Layout *layout, int index, const int32_t *from, const int32_t *to,
                            double t) {
    const Channel *channel = &layout->channels[index];
    int word = KEY_VALUES + index;
    double rise = (double)to[word] - from[word];
    switch (channel->course) {
    case COURSE_HELD:
    case COURSE_CUT:
        return from[word];
    case COURSE_CURVED: {
        double span_s = (double)(to[KEY_TICK] - from[KEY_TICK]) / TICK_HZ;
        double scale = ldexp(span_s, channel[-1].step_power - channel->step_power);
        double bow = (1 - t) * (from[word - 1] * scale - rise) - t * (to[word - 1] * scale - rise);
        return from[word] + t * rise + t * (1 - t) * bow;
    }
    default:
        return from[word] + t * rise;
    }
}

static double share_between(const Layout *layout, const int32_t *from, const int32_t *to, int32_t tick) {
    return flows(layout, from, to) ? (double)(tick - from[KEY_TICK]) / (to[KEY_TICK] - from[KEY_TICK]) : 0;
}

bool key_lies_between(const Layout *layout, const int32_t *key, const int32_t *from, const int32_t *to) {
    double t = share_between(layout, from, to, key[KEY_TICK]);
    for (int i = 0; i < layout->channel_count; i++) {
        const Channel *channel = &layout->channels[i];
        if (channel->tolerance > 0 && ldexp(fabs(value_between(layout, i, from, to, t) - key[KEY_VALUES + i]),
                                            channel->step_power) > channel->tolerance) {
            return false;
        }
    }
    return key[KEY_PRESENT] == from[KEY_PRESENT];
}

void reel_add(Reel *reel, const int32_t *key) {
    size_t words = key_words(reel->layout);
    if (reel->count == reel->capacity) {
        Arena grown = {0};
        reel->capacity = max_int(GROWTH * reel->capacity, FIRST_CAPACITY);
        int32_t *moved = ARENA_ARRAY(&grown, int32_t, reel->capacity * words);
        reel->words = reel->count ? memcpy(moved, reel->words, reel->count * words * sizeof *key) : moved;
        arena_free(&reel->arena);
        reel->arena = grown;
    }
    memcpy(reel->words + reel->count++ * words, key, words * sizeof *key);
}

void reel_add_from(Reel *reel, const Reel *from, int first, int end) {
    for (int i = max_int(first, 0); i < min_int(end, from->count); i++) {
        reel_add(reel, reel_key(from, i));
    }
}

int reel_keys_until(const Reel *reel, int32_t tick) {
    int low = 0;
    for (int high = reel->count; low < high;) {
        int middle = (low + high) / 2;
        if (reel_key(reel, middle)[KEY_TICK] <= tick) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

bool reel_read(const Reel *reel, int32_t tick, void *data) {
    int passed = reel_keys_until(reel, tick);
    if (passed == 0 || !reel_key(reel, passed - 1)[KEY_PRESENT]) {
        return false;
    }
    const Layout *layout = reel->layout;
    const int32_t *from = reel_key(reel, passed - 1);
    const int32_t *to = reel_key(reel, min_int(passed, reel->count - 1));
    double t = share_between(layout, from, to, tick);
    for (int i = 0; i < layout->channel_count; i++) {
        channel_set(&layout->channels[i], data, value_between(layout, i, from, to, t));
    }
    return true;
}
