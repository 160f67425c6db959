// An adaptive arithmetic coder. Like core/bits.h it reads and writes through the same calls, so one function
// describes a format both ways: a writer stores the value and returns it, and a reader ignores it and returns
// what it read. A value that is nearly always the same costs a small fraction of a bit.
#pragma once

#include "core/arena.h"

// What has been learnt about one yes-or-no. Zero knows nothing.
typedef struct {
    int16_t lean;
    uint16_t seen;
} Odds;

enum { NUMBER_MOODS = 4, NUMBER_BITS = 32 };

// The same about a series of numbers that are mostly small.
typedef struct {
    Odds longer[NUMBER_MOODS][NUMBER_BITS], negative[2], second_bit[NUMBER_BITS + 1];
    int mood;
    bool was_negative;
} NumberOdds;

typedef struct {
    Arena arena; // holds what is written
    union {
        const uint8_t *in;
        uint8_t *out;
    };
    size_t size, at; // a writer's bytes end at `at`
    uint32_t low, high, code;
    Odds *text_odds;
    bool reading;
    bool failed; // it read past the end, or something out of range
} Coder;

Coder coder_reader(const uint8_t *bytes, size_t size);
// Leaves `gap` bytes free at the start.
Coder coder_writer(size_t gap);
// For a writer, after the last value.
void coder_finish(Coder *coder);
void coder_free(Coder *coder);

int32_t coder_number(Coder *coder, NumberOdds *odds, int32_t value);
// A reader that finds one out of range fails, and returns `low`.
int32_t coder_within(Coder *coder, NumberOdds *odds, int32_t value, int32_t low, int32_t high);
// A string in a buffer of `size` bytes.
void coder_text(Coder *coder, char *text, size_t size);
