// Least squares over a ring of unknowns in which each equation ties three neighbours together. Both a
// road's heights and its racing line are such problems, and this solves them directly, in linear time.
#pragma once

#include "core/arena.h"

typedef struct {
    struct BandedRow *rows;
    int count;
} Banded;

Banded banded_create(int count, Arena *arena);
// Asks, with `weight`, that before * x[index - 1] + here * x[index] + after * x[index + 1] be `target`.
void banded_tie(Banded *system, int index, double before, double here, double after, double target,
                double weight);
// Asks, with `weight`, that x[index] be `target`.
void banded_pull(Banded *system, int index, double target, double weight);
// Needs a pull on every unknown. Afterwards the system is empty, ready for new equations.
void banded_solve(Banded *system, double *solution);
