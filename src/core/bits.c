#include "core/bits.h"

#include "core/maths.h"
#include "core/text.h"

#include <string.h>

Bits bits_reader(const uint8_t *bytes, int size) {
    return (Bits){.reading = true, .in = bytes, .size_bits = 8 * size};
}

Bits bits_writer(uint8_t *bytes, int size) {
    return (Bits){.out = bytes, .size_bits = 8 * size};
}

int bits_size(const Bits *bits) {
    return (bits->at + 7) / 8;
}

void bits_require(Bits *bits, bool condition) {
    bits->failed = bits->failed || !condition;
}

// The lowest bit of a value comes first, in the lowest free bit of a byte.
uint32_t bits_unsigned(Bits *bits, uint32_t value, int count) {
    bits_require(bits, bits->at + count <= bits->size_bits);
    uint32_t result = 0;
    for (int done = 0; done < count && !bits->failed;) {
        int shift = bits->at % 8;
        int width = min_int(8 - shift, count - done);
        uint32_t mask = (1U << width) - 1;
        uint32_t part = (value >> done) & mask;
        if (!bits->reading) {
            uint8_t *byte = &bits->out[bits->at / 8];
            *byte = (shift ? *byte & ((1U << shift) - 1) : 0) | part << shift;
        } else {
            part = (bits->in[bits->at / 8] >> shift) & mask;
        }
        result |= part << done;
        done += width;
        bits->at += width;
    }
    return result;
}

uint64_t bits_wide(Bits *bits, uint64_t value) {
    uint64_t low = bits_unsigned(bits, (uint32_t)value, 32);
    return low | (uint64_t)bits_unsigned(bits, value >> 32, 32) << 32;
}

bool bits_flag(Bits *bits, bool value) {
    return bits_unsigned(bits, value, 1);
}

int32_t bits_int(Bits *bits, int32_t value, int32_t low, int32_t high) {
    uint32_t span = (uint32_t)high - (uint32_t)low;
    bits_require(bits, bits->reading || (value >= low && value <= high));
    uint32_t above =
        bits_unsigned(bits, (uint32_t)value - (uint32_t)low, span ? 32 - __builtin_clz(span) : 0);
    bits_require(bits, above <= span);
    return bits->failed ? low : (int32_t)((uint32_t)low + above);
}

float bits_float(Bits *bits, float value, float limit) {
    uint32_t pattern;
    memcpy(&pattern, &value, sizeof pattern);
    pattern = bits_unsigned(bits, pattern, 32);
    memcpy(&value, &pattern, sizeof value);
    bits_require(bits, fabsf(value) <= limit);
    return bits->failed ? 0 : value;
}

void bits_bytes(Bits *bits, uint8_t *bytes, int size) {
    for (int i = 0; i < size; i++) {
        bytes[i] = bits_unsigned(bits, bits->reading ? 0 : bytes[i], 8);
    }
}

void bits_text(Bits *bits, char *text, int size) {
    int length = bits_int(bits, bits->reading ? 0 : (int)strlen(text), 0, size - 1);
    bits_bytes(bits, (uint8_t *)text, length);
    if (bits->reading) {
        text[length] = '\0';
        text_copy(text, size, text);
    }
}
