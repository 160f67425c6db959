// The interceptors of a pursuit: cars outside the seats, each of which hunts one seat and passes through all
// the others. They take commands like any car, through World.orders.
#pragma once

#include "sim/world.h"

enum { MAX_CHASERS = MAX_SEATS };

static inline bool pursuit_is_on(const Setup *setup) {
    return twist_value(&setup->twists, TWIST_PURSUIT);
}

static inline bool chaser_is_out(const Entity *entity) {
    return entity->type == ENTITY_CHASER && entity->car.chase.out;
}

static inline bool chaser_hunts(const Entity *entity, int seat) {
    return chaser_is_out(entity) && entity->car.chase.quarry == seat;
}

// Sets the world's chaser_model and chaser_spec: a tuned car of the field's class.
void chasers_equip(World *world);
// For a mode's start, once the seats are in place. Lines them up behind, as far as the road has room.
void chasers_spawn(World *world);
// For its tick. Those that have been shaken off rejoin where the seat is not looking.
void chasers_rejoin(World *world, int seat);
