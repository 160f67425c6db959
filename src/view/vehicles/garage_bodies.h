// The player's own car bodies, each loaded when a car first wears it.
#pragma once

#include "sim/setup.h"
#include "view/modelled.h"

enum { BODY_RACK_SIZE = 2 * MAX_SEATS };

// Zero is empty.
typedef struct {
    struct {
        int32_t id;
        Modelled *picture;
        uint64_t last_use;
    } places[BODY_RACK_SIZE];
    uint64_t uses;
} BodyRack;

// Null for 0, and for a body that this machine lacks or cannot read.
const Modelled *body_rack_find(BodyRack *rack, Renderer *renderer, int32_t id);
void body_rack_free(BodyRack *rack);
