#include "sim/fields.h"

#include "core/hash.h"
#include "core/maths.h"

static void *element_of(const Field *field, const void *data, int element) {
    return (char *)data + field->offset + field->stride * (size_t)element;
}

int32_t field_get(const Field *field, const void *data, int element) {
    bool is_signed = field->flags & FIELD_SIGNED;
    int32_t high = (int32_t)((UINT32_C(1) << (field->bits - is_signed)) - 1);
    int32_t low = is_signed ? -high : 0;
    const void *value = element_of(field, data, element);
    if (field->step == 0) {
        return clamp_int(*(const int32_t *)value, low, high);
    }
    // Written so that even a NaN gives a number in range.
    double steps = *(const float *)value / field->step;
    if (!(steps > low && steps < high)) {
        return steps > 0 ? high : low;
    }
    return (int32_t)(steps + copysign(0.5, steps));
}

void field_set(const Field *field, void *data, int element, int32_t steps) {
    void *value = element_of(field, data, element);
    if (field->step == 0) {
        *(int32_t *)value = steps;
    } else {
        *(float *)value = (float)steps * field->step;
    }
}

void fields_round(FieldTable table, void *data) {
    for (const Field *field = table.fields; field < table.fields + table.count; field++) {
        for (int i = 0; i < field->count; i++) {
            field_set(field, data, i, field_get(field, data, i));
        }
    }
}

uint64_t fields_hash(FieldTable table, const void *data, uint64_t hash) {
    for (const Field *field = table.fields; field < table.fields + table.count; field++) {
        for (int i = 0; i < field->count; i++) {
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
