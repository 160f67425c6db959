#include "replay/coder.h"

#include "core/maths.h"

#include <string.h>

enum {
    EVEN = 1 << 15,
    SUREST = EVEN - 96, // so every bit costs something, and a small file cannot hold a huge replay
    LONGEST_MEMORY = 80,
    FIRST_CAPACITY = 1 << 16,
    TEXT_ODDS_BITS = 18,
};

// How many of the last characters predict the next: the longest run that has been seen before decides.
static const int text_orders[] = {8, 4, 2, 1, 0};

static void put_byte(Coder *coder, uint8_t byte) {
    if (coder->at == coder->size) {
        coder->out = memcpy(ARENA_ARRAY(&coder->arena, uint8_t, 2 * coder->size), coder->out, coder->size);
        coder->size *= 2;
    }
    coder->out[coder->at++] = byte;
}

static void shift(Coder *coder) {
    if (coder->reading) {
        coder->failed |= coder->at == coder->size;
        coder->code = coder->code << 8 | (coder->failed ? 0 : coder->in[coder->at++]);
    } else {
        put_byte(coder, coder->low >> 24);
    }
    coder->low <<= 8;
    coder->high = coder->high << 8 | 0xff;
}

static Coder create(void) {
    Coder coder = {.high = UINT32_MAX};
    coder.text_odds = ARENA_ARRAY(&coder.arena, Odds, 1 << TEXT_ODDS_BITS);
    return coder;
}

static void shift_word(Coder *coder) {
    for (size_t i = 0; i < sizeof coder->code; i++) {
        shift(coder);
    }
}

Coder coder_reader(const uint8_t *bytes, size_t size) {
    Coder coder = create();
    coder.reading = true;
    coder.in = bytes;
    coder.size = size;
    shift_word(&coder);
    return coder;
}

Coder coder_writer(size_t gap) {
    Coder coder = create();
    coder.size = gap + FIRST_CAPACITY;
    coder.out = ARENA_ARRAY(&coder.arena, uint8_t, coder.size);
    coder.at = gap;
    return coder;
}

void coder_finish(Coder *coder) {
    shift_word(coder);
}

void coder_free(Coder *coder) {
    arena_free(&coder->arena);
}

static bool code_leaning(Coder *coder, int lean, bool bit) {
    uint32_t middle = coder->low + (uint32_t)((uint64_t)(coder->high - coder->low) * (EVEN + lean) >> 16);
    bit = coder->reading ? coder->code <= middle : bit;
    if (bit) {
        coder->high = middle;
    } else {
        coder->low = middle + 1;
    }
    while ((coder->low ^ coder->high) >> 24 == 0) {
        shift(coder);
    }
    return bit;
}

static void learn(Odds *odds, bool bit) {
    int lean = odds->lean + 2 * ((bit ? EVEN : -EVEN) - odds->lean) / (2 * odds->seen + 3);
    odds->lean = (int16_t)clamp_int(lean, -SUREST, SUREST);
    odds->seen += odds->seen < LONGEST_MEMORY;
}

static bool code_bit(Coder *coder, Odds *odds, bool bit) {
    bit = code_leaning(coder, odds->lean, bit);
    learn(odds, bit);
    return bit;
}

// The magnitude's length in unary, its bits after the first, and the sign.
int32_t coder_number(Coder *coder, NumberOdds *odds, int32_t value) {
    uint32_t wanted = value < 0 ? -(uint32_t)value : (uint32_t)value;
    int length = 0;
    while (length < NUMBER_BITS && code_bit(coder, &odds->longer[odds->mood][length], wanted >> length)) {
        length++;
    }
    odds->mood = min_int((length + 1) / 2, NUMBER_MOODS - 1);
    if (length == 0) {
        return 0;
    }
    uint32_t magnitude = 1;
    for (int place = length - 2; place >= 0; place--) {
        bool bit = wanted >> place & 1;
        bit = magnitude == 1 ? code_bit(coder, &odds->second_bit[length], bit) : code_leaning(coder, 0, bit);
        magnitude = magnitude << 1 | bit;
    }
    odds->was_negative = code_bit(coder, &odds->negative[odds->was_negative], value < 0);
    return (int32_t)(odds->was_negative ? -magnitude : magnitude);
}

int32_t coder_within(Coder *coder, NumberOdds *odds, int32_t value, int32_t low, int32_t high) {
    value = coder_number(coder, odds, value);
    coder->failed |= value < low || value > high;
    return coder->failed ? low : value;
}

static Odds *text_odds_of(Coder *coder, uint64_t history, int order, unsigned bits_so_far) {
    const uint64_t golden = UINT64_C(0x9e3779b97f4a7c15);
    uint64_t context = order == 0 ? 0 : history & (UINT64_MAX >> (64 - 8 * order));
    uint64_t hash = (context + 1) * golden;
    hash = ((hash ^ hash >> 32) + ((unsigned)order << 8 | bits_so_far)) * golden;
    return &coder->text_odds[hash >> (64 - TEXT_ODDS_BITS)];
}

static uint8_t code_character(Coder *coder, uint64_t history, uint8_t character) {
    unsigned bits = 1;
    for (int place = 7; place >= 0; place--) {
        Odds *odds[COUNT_OF(text_orders)];
        int lean = 0;
        for (int i = COUNT_OF(odds) - 1; i >= 0; i--) {
            odds[i] = text_odds_of(coder, history, text_orders[i], bits);
            lean += (odds[i]->lean - lean) * odds[i]->seen / (odds[i]->seen + 1);
        }
        bool bit = code_leaning(coder, lean, character >> place & 1);
        for (int i = 0; i < COUNT_OF(odds); i++) {
            learn(odds[i], bit);
        }
        bits = bits << 1 | bit;
    }
    return (uint8_t)bits;
}

void coder_text(Coder *coder, char *text, size_t size) {
    uint64_t history = 0;
    for (size_t i = 0; i < size && !coder->failed; i++) {
        uint8_t character = code_character(coder, history, coder->reading ? 0 : text[i]);
        if (coder->reading) {
            text[i] = (char)character;
        }
        if (character == 0) {
            return;
        }
        // Most of a track is numbers, whose shape tells what comes next and whose digits do not.
        history = history << 8 | (character >= '0' && character <= '9' ? '0' : character);
    }
    coder->failed = true;
    text[0] = '\0';
}
