// Tables that describe plain data field by field. One table drives rounding, hashing, blending and saving.
//
// Every float is rounded to its field's step after every tick, so the state that is saved or sent is
// exactly the state that the simulation goes on from. Rounding only what is sent lets a replayed car drift.
#pragma once

#include "core/base.h"

enum {
    FIELD_SIGNED = 1 << 0,
    FIELD_CARRIED = 1 << 1,  // the next tick depends on it; the others are worked out afresh in each
    FIELD_BLENDED = 1 << 2,  // drawn between ticks by a straight blend
    FIELD_SEEN = 1 << 3,     // other players are sent it
    FIELD_UNHASHED = 1 << 4, // left out of hashes, so that those of races that scripts have noted stay valid
    // Zero in most games. While all such are zero they take one bit on the wire, and none changes a hash.
    FIELD_RARE = 1 << 5,
};

// One int32_t or float, or a row of them.
typedef struct {
    const char *name;
    size_t offset;
    int count;
    int stride; // in bytes
    int bits;   // values beyond what these hold are clamped
    float step; // a power of two for a float; 0 for an int32_t
    uint16_t flags;
    uint16_t unseen_bits; // the low bits that other players do without
} Field;

typedef struct {
    const Field *fields;
    int count;
} FieldTable;

#define FIELD_ROW(Type, member, row_count, row_stride) #member, offsetof(Type, member), row_count, row_stride
#define FIELD(Type, member) FIELD_ROW(Type, member, 1, 0)
#define FIELD_ARRAY(Type, member) FIELD_ROW(Type, member, COUNT_OF(((Type *)0)->member), sizeof(int32_t))

typedef struct {
    int32_t low, high;
} FieldRange;

// The steps that the field holds, and an element's nearest one, with each step `1 << dropped` times as large.
FieldRange field_range(const Field *field, int dropped);
int32_t field_get_coarse(const Field *field, const void *data, int element, int dropped);

// An element as a whole number of steps.
int32_t field_get(const Field *field, const void *data, int element);
void field_set(const Field *field, void *data, int element, int32_t steps);

// Whether they agree in every field that has `flag`.
bool fields_equal(FieldTable table, const void *a, const void *b, unsigned flag);
// Whether any field that has all of `flags` is not zero.
bool fields_any(FieldTable table, const void *data, unsigned flags);
void fields_copy(FieldTable table, void *to, const void *from, unsigned flag);
void fields_round(FieldTable table, void *data);
uint64_t fields_hash(FieldTable table, const void *data, uint64_t hash);
// Moves the blended fields of `data` back towards `from`; `t` is 1 where they stay as they are.
void fields_blend(FieldTable table, const void *from, float t, void *data);
