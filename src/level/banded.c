#include "level/banded.h"

#include "core/maths.h"

#include <string.h>

// Folding the ring flat (first, last, second, last but one...) keeps all neighbours within this many rows.
enum { BAND = 4 };

// A row of the normal equations, from the diagonal rightwards.
struct BandedRow {
    double entries[BAND + 1];
    double value;
};

static int row_of(const Banded *system, int index) {
    if (index < 0 || index >= system->count) {
        index = wrap_int(index, system->count);
    }
    return 2 * index < system->count ? 2 * index : 2 * (system->count - index) - 1;
}

Banded banded_create(int count, Arena *arena) {
    assert(count >= 3);
    // Spare rows at the end save the loops from checking bounds.
    return (Banded){ARENA_ARRAY(arena, struct BandedRow, count + BAND), count};
}

void banded_tie(Banded *system, int index, double before, double here, double after, double target,
                double weight) {
    const double factors[] = {before, here, after};
    const int rows[] = {row_of(system, index - 1), row_of(system, index), row_of(system, index + 1)};
    for (int i = 0; i < 3; i++) {
        system->rows[rows[i]].value += weight * factors[i] * target;
        for (int j = i; j < 3; j++) {
            int upper = min_int(rows[i], rows[j]);
            system->rows[upper].entries[max_int(rows[i], rows[j]) - upper] +=
                weight * factors[i] * factors[j];
        }
    }
}

void banded_pull(Banded *system, int index, double target, double weight) {
    struct BandedRow *row = &system->rows[row_of(system, index)];
    row->entries[0] += weight;
    row->value += weight * target;
}

void banded_solve(Banded *system, double *solution) {
    struct BandedRow *rows = system->rows;
    for (int i = 0; i < system->count; i++) {
        double inverse = 1 / rows[i].entries[0];
        for (int below = 1; below <= BAND; below++) {
            double factor = rows[i].entries[below] * inverse;
            for (int j = below; j <= BAND; j++) {
                rows[i + below].entries[j - below] -= factor * rows[i].entries[j];
            }
            rows[i + below].value -= factor * rows[i].value;
        }
    }
    for (int i = system->count - 1; i >= 0; i--) {
        for (int j = 1; j <= BAND; j++) {
            rows[i].value -= rows[i].entries[j] * rows[i + j].value;
        }
        rows[i].value /= rows[i].entries[0];
    }
    for (int i = 0; i < system->count; i++) {
        solution[i] = rows[row_of(system, i)].value;
    }
    memset(rows, 0, (system->count + BAND) * sizeof *rows);
}
