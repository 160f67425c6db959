// The simulation. A step takes one command per seat and advances 1/60 s. It has no clock, no I/O and no
// mutable globals, and does not know whether it is being replayed.
#pragma once

#include "level/level.h"
#include "sim/command.h"
#include "sim/entity.h"
#include "sim/event.h"
#include "sim/setup.h"

enum { TICK_HZ = 60, COUNTDOWN_TICKS = 210, MAX_ENTITIES = 256, MODE_SEAT_WORDS = 192 };
#define TICK_S (1.0f / TICK_HZ)

static inline int32_t ticks_to_ms(double ticks) {
    return (int32_t)(ticks * 1000 / TICK_HZ + 0.5);
}

// After the seats' slots comes one for what they all share.
enum { MODE_SHARED = MAX_SEATS, MODE_SLOTS };

// What the mode keeps in a slot: a struct of its own, all int32_t, described by its field table.
typedef struct {
    int32_t words[MODE_SEAT_WORDS];
} ModeSeat;

// All that changes. Copying it saves the world, and copying it back restores it, bit for bit.
typedef struct {
    // Seat n drives entity n. Those from MAX_SEATS on have no seat, and may come and go; the track's
    // obstacles start as the first of them, in order.
    Entity entities[MAX_ENTITIES];
    int32_t tick;     // 0 at the green light, negative in the countdown
    int32_t over;     // the round has ended
    int32_t end_tick; // when it did
    ModeSeat mode_seats[MODE_SLOTS];
} WorldState;

// A set of seats: bit n is seat n.
typedef uint32_t Seats;

// The set of that seat alone, which is empty for -1.
static inline Seats seats_only(int seat) {
    return seat < 0 ? 0 : (Seats)1 << seat;
}

typedef struct World {
    WorldState state;
    Events events;             // of the last step
    bool shoved[MAX_ENTITIES]; // by a driven seat, in the last world_predict
    Setup setup;
    const Level *level; // borrowed
    CarSpec car_specs[CAR_MODEL_COUNT];
    int chaser_model;
    CarSpec chaser_spec;
    Command orders[MAX_ENTITIES]; // the next step's commands for what has no seat
    Seats absent; // people who have left their seats to bots; like the commands, an input to the step
    PhysicsWorld *physics;
    const Lanes *lanes; // null where there is no traffic
    Arena arena;
} World;

World *world_create(const Level *level, const Setup *setup);
void world_free(World *world);
void world_step(World *world, const Command commands[MAX_SEATS]);

// A client's step. It moves the entities of those seats, and those of types that are foreseen, exactly as
// world_step would, and leaves the rules to the server. The rest stay where the caller put them unless they
// are hit.
void world_predict(World *world, Seats driven, const Command commands[MAX_SEATS]);

// Puts an entity in the first free place outside the seats, and returns its index, or -1 if there is none.
// Clients hear by themselves of what comes and goes.
int world_add(World *world, const Entity *entity);
void world_remove(World *world, int index);

// Emits the event for a blow to an entity outside the seats, from entity `by` or, with -1, from the scenery.
void world_knock(World *world, int index, int by, float closing_mps, vec3s position);
// Events past MAX_EVENTS in one step are dropped.
void world_emit(World *world, Event event);
void world_end_round(World *world);
// The seats that a round is played for, which bots never cut short or keep waiting: the people who are there
// or, failing those, the people who were or, failing those, all.
Seats world_players(const World *world);
// The time since the green light, which stops when the round ends.
int32_t world_clock_ms(const World *world);

uint64_t world_hash(const World *world);

// The state to draw, `t` of the way from one tick to the next.
void world_state_blend(const WorldState *from, const WorldState *to, float t, WorldState *out);

// These take a seat, or the index of a chaser.
static inline int world_car_model(const World *world, int index) {
    return index < MAX_SEATS ? world->setup.seats[index].car_model : world->chaser_model;
}

static inline const CarSpec *world_car_spec(const World *world, int index) {
    return index < MAX_SEATS ? &world->car_specs[world_car_model(world, index)] : &world->chaser_spec;
}
