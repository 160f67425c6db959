// One thing through time: keys in the order of their ticks, each with a value for every channel of a layout.
#pragma once

#include "replay/layout.h"

// A key is a row of int32_t: these, then the channels.
enum { KEY_TICK, KEY_PRESENT, KEY_VALUES, MAX_KEY_WORDS = KEY_VALUES + MAX_CHANNELS };

// A replay holds at most 256 MiB of keys, and a day.
enum { REELS_MAX_WORDS = 64 << 20, REELS_LAST_TICK = 24 * 3600 * TICK_HZ + TICK_HZ };

typedef struct {
    const Layout *layout;
    Arena arena;
    int32_t *words;
    int count, capacity; // of keys
} Reel;

// By layout, then by entity or seat. Events are under their seat plus one, as they may have none.
typedef struct Reels {
    Reel of[MAX_LAYOUTS][MAX_ENTITIES];
} Reels;

static inline int key_words(const Layout *layout) {
    return KEY_VALUES + layout->channel_count;
}

static inline const int32_t *reel_key(const Reel *reel, int index) {
    return reel->words + (ptrdiff_t)index * key_words(reel->layout);
}

// `data` is null where the thing is absent.
void key_make(const Layout *layout, int32_t tick, const void *data, int32_t *key);
void key_read(const Layout *layout, const int32_t *key, void *data);
// Whether they differ in nothing but their ticks.
bool key_repeats(const Layout *layout, const int32_t *a, const int32_t *b);
// Whether playing from one key to another passes within the channels' tolerances of `key`.
bool key_lies_between(const Layout *layout, const int32_t *key, const int32_t *from, const int32_t *to);

void reel_add(Reel *reel, const int32_t *key);
// Adds the keys of `from` that are numbered from `first` up to, but not including, `end`.
void reel_add_from(Reel *reel, const Reel *from, int first, int end);
// How many keys are at or before the tick.
int reel_keys_until(const Reel *reel, int32_t tick);
// Sets the channels in `data`, unless the thing is absent at that tick.
bool reel_read(const Reel *reel, int32_t tick, void *data);
