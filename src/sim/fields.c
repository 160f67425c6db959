#include "sim/fields.h"

#include "core/hash.h"
#include "core/maths.h"

#include <string.h>

static void *element_of(const Field *field, const void *data, int element) {
    return (char *)data + field->offset + field->stride * (size_t)element;
}

FieldRange field_range(const Field *field, int dropped) {
    bool is_signed = field->flags & FIELD_SIGNED;
    int32_t high = (int32_t)((UINT32_C(1) << (field->bits - dropped - is_signed)) - 1);
    return (FieldRange){is_signed ? -high : 0, high};
}

static inline int32_t steps_of(const Field *field, const void *value, int dropped) {
    // Most of most entities is zero.
    int32_t whole;
    memcpy(&whole, value, sizeof whole);
    if (whole == 0) {
        return 0;
    }
    FieldRange range = field_range(field, dropped);
    if (field->step == 0) {
        // Rounded up, so that a count that is still running stays above zero.
        return clamp_int(dropped ? (whole + (1 << dropped) - 1) >> dropped : whole, range.low, range.high);
    }
    // Written so that even a NaN gives a number in range.
    double steps = *(const float *)value / (field->step * (1 << dropped));
    if (!(steps > range.low && steps < range.high)) {
        return steps > 0 ? range.high : range.low;
    }
    return (int32_t)(steps + copysign(0.5, steps));
}

int32_t field_get_coarse(const Field *field, const void *data, int element, int dropped) {
    return steps_of(field, element_of(field, data, element), dropped);
}

int32_t field_get(const Field *field, const void *data, int element) {
    return steps_of(field, element_of(field, data, element), 0);
}

void field_set(const Field *field, void *data, int element, int32_t steps) {
    void *value = element_of(field, data, element);
    if (field->step == 0) {
        *(int32_t *)value = steps;
    } else {
        *(float *)value = (float)steps * field->step;
    }
}

bool fields_equal(FieldTable table, const void *a, const void *b, unsigned flag) {
    for (const Field *field = table.fields; field < table.fields + table.count; field++) {
        for (int i = 0; i < field->count && (field->flags & flag); i++) {
            if (field_get(field, a, i) != field_get(field, b, i)) {
                return false;
            }
        }
    }
    return true;
}

bool fields_any(FieldTable table, const void *data, unsigned flags) {
    for (const Field *field = table.fields; field < table.fields + table.count; field++) {
        for (int i = 0; i < field->count && (field->flags & flags) == flags; i++) {
            if (field_get(field, data, i) != 0) {
                return true;
            }
        }
    }
    return false;
}

void fields_copy(FieldTable table, void *to, const void *from, unsigned flag) {
    for (const Field *field = table.fields; field < table.fields + table.count; field++) {
        for (int i = 0; i < field->count && (field->flags & flag); i++) {
            field_set(field, to, i, field_get(field, from, i));
        }
    }
}

void fields_round(FieldTable table, void *data) {
    for (const Field *field = table.fields; field < table.fields + table.count; field++) {
        for (int i = 0; i < field->count; i++) {
            field_set(field, data, i, steps_of(field, element_of(field, data, i), 0));
        }
    }
}

uint64_t fields_hash(FieldTable table, const void *data, uint64_t hash) {
    unsigned left_out = FIELD_UNHASHED | (fields_any(table, data, FIELD_RARE) ? 0 : FIELD_RARE);
    for (const Field *field = table.fields; field < table.fields + table.count; field++) {
        for (int i = 0; i < field->count && !(field->flags & left_out); i++) {
            hash = hash_int(hash, field_get(field, data, i));
        }
    }
    return hash;
}

void fields_blend(FieldTable table, const void *from, float t, void *data) {
    for (const Field *field = table.fields; field < table.fields + table.count; field++) {
        for (int i = 0; i < field->count && (field->flags & FIELD_BLENDED); i++) {
            float *value = element_of(field, data, i);
            *value = lerp(*(const float *)element_of(field, from, i), *value, t);
        }
    }
}
