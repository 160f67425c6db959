#include "level/import/crossings.h"

// Legs this near are both under the deck, verges and all.
static const float beside_m = 16;

static bool straddles(const Line *line, int chord, int other) {
    vec2s along = line_step(line, chord, chord + 1);
    return (glms_vec2_cross(along, line_step(line, chord, other)) < 0) !=
           (glms_vec2_cross(along, line_step(line, chord, other + 1)) < 0);
}

// Two chords of one straight may seem to straddle each other by rounding, but their middles are far apart.
static bool chords_cross(const Line *line, int a, int b) {
    vec2s between = glms_vec2_add(line_step(line, a, b), line_step(line, a + 1, b + 1));
    return glms_vec2_norm(between) / 2 < 1.2 * line->spacing_m && straddles(line, a, b) &&
           straddles(line, b, a);
}

static float apart_m(const Line *line, int from, int to) {
    return glms_vec2_norm(line_step(line, from, to));
}

// How many stations a leg goes one way before it has left the other.
static int reach(const Line *line, int middle, int other, int direction) {
    int most = line_gap(line, middle, other) / 6;
    int steps = 0;
    while (steps < most && apart_m(line, middle + steps * direction, other) < beside_m) {
        int index = middle + ++steps * direction;
        for (int way = -1; way <= 1; way += 2) {
            while (apart_m(line, index, other + way) < apart_m(line, index, other)) {
                other += way;
            }
        }
    }
    return steps;
}

static Leg leg_of(const Line *line, int middle, int other) {
    return (Leg){middle - reach(line, middle, other, -1), middle, middle + reach(line, middle, other, 1)};
}

bool crossings_find(const Line *line, Crossings *out) {
    out->count = 0;
    int chords = line->trace.count - !line->trace.closed;
    float near_m = (float)(2.2 * line->spacing_m);
    for (int i = 0; i < chords; i++) {
        for (int j = i + 1; (j = line_next_near(line, j + 1, i, near_m)) < chords;) {
            if (line_gap(line, i, j) < 2 || !chords_cross(line, i, j)) {
                continue;
            }
            if (out->count == MAX_CROSSINGS) {
                return false;
            }
            out->items[out->count++] = (Crossing){{leg_of(line, i, j), leg_of(line, j, i)}};
        }
    }
    return true;
}

static bool leg_holds(const Leg *leg, const Line *line, int index) {
    int past = line->trace.closed ? wrap_int(index - leg->first, line->trace.count) : index - leg->first;
    return past >= 0 && past <= leg->last - leg->first;
}

bool crossings_join(const Crossings *crossings, const Line *line, int index, int other) {
    for (int i = 0; i < crossings->count; i++) {
        const Leg *legs = crossings->items[i].legs;
        if ((leg_holds(&legs[0], line, index) && leg_holds(&legs[1], line, other)) ||
            (leg_holds(&legs[1], line, index) && leg_holds(&legs[0], line, other))) {
            return true;
        }
    }
    return false;
}
