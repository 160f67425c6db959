// Bit streams that read and write through the same calls, so one function describes a format both ways:
//
//     lap = bits_int(bits, lap, 0, MAX_LAPS);
//
// A writer stores the value and returns it; a reader ignores it and returns what it read. After a fault
// (the end of the buffer, a value out of range) every call returns a value in range, and `failed` stays set.
#pragma once

#include "core/base.h"

typedef struct {
    union {
        const uint8_t *in;
        uint8_t *out;
    };
    int size_bits, at;
    bool reading, failed;
} Bits;

Bits bits_reader(const uint8_t *bytes, int size);
Bits bits_writer(uint8_t *bytes, int size);
// The bytes read or written so far, a part of one included.
int bits_size(const Bits *bits);
// Marks the stream as failed unless `condition` holds.
void bits_require(Bits *bits, bool condition);

uint32_t bits_unsigned(Bits *bits, uint32_t value, int count);
uint64_t bits_wide(Bits *bits, uint64_t value);
bool bits_flag(Bits *bits, bool value);
// In as few bits as the range needs.
int32_t bits_int(Bits *bits, int32_t value, int32_t low, int32_t high);
// Exact. One that is further than `limit` from zero, or not a number, is a fault.
float bits_float(Bits *bits, float value, float limit);
void bits_bytes(Bits *bits, uint8_t *bytes, int size);
// A string in a buffer of `size` bytes. What is read has been through text_copy.
void bits_text(Bits *bits, char *text, int size);
