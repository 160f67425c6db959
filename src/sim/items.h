// Item races. A car's own items, and all that it runs into, are part of its step, so a client foresees them.
// What a box gives, and the birth and death of slicks and pulses, are rules, which only the server applies.
#pragma once

#include "sim/behaviour.h"

enum {
    ITEM_ROLL_TICKS = 54, // long enough for the server's choice to arrive
    ITEM_BOOST_TICKS = 110,
    ITEM_SHIELD_TICKS = 480,
    ITEM_PHASE_TICKS = 300,
    ITEM_SLIDE_TICKS = 72,
    ITEM_STUN_TICKS = 66,
    ITEM_GRACE_TICKS = 240,
    BOX_GONE_TICKS = 90,
    SLICK_TICKS = 30 * TICK_HZ,
    SLICK_DRYING_TICKS = 30, // once it has caught a car, so that it does not catch the whole field
    PULSE_TICKS = 12 * TICK_HZ,
    PULSE_BURST_TICKS = 40,
};

#define BOX_HEIGHT_M 1.0f // of its middle
#define SLICK_RADIUS_M 2.0f

extern const Behaviour box_behaviour, slick_behaviour, pulse_behaviour, short_cut_behaviour;

static inline bool items_are_on(const Setup *setup) {
    return twist_value(&setup->twists, TWIST_ITEMS) != 0;
}

// What the driver can use now.
static inline ItemKind items_ready(const CarItems *items) {
    return items->roll_ticks == 0 && items->held < ITEM_KIND_COUNT ? (ItemKind)items->held : ITEM_NONE;
}

static inline bool items_have_room(const CarItems *items) {
    return items->held == ITEM_NONE && items->roll_ticks == 0;
}

// Whether one has something to show that the other has not.
bool items_look_different(const CarItems *a, const CarItems *b);

// For a mode's `start`: the rows of boxes and the short cuts.
void items_lay_out(World *world);
// For its `tick`. `order` has the seats that are still racing, the leader first.
void items_apply_rules(World *world, const int *order, int count);
// `behind` is 0 for the leader and 1 for the last.
ItemKind items_draw(uint32_t seed, float behind);

// For each class of car, before its own controls and forces. The first returns what is left of the command.
Command items_apply_controls(Car *car, Command command);
void items_apply_forces(World *world, int seat, Body *body);

// Starts a slide or a stun, unless the car is shielded or has just had one. Returns whether it did.
bool items_harm(CarItems *items, ItemKind by);
// How far behind that seat the nearest pulse that is after it flies, or infinity.
float pulse_threat_m(const WorldState *state, int seat);
Entity pulse_launched(const World *world, int seat, int target);

// Where a short cut's gate stands, with x along the lane.
Pose short_cut_gate(const Level *level, const ShortCut *cut, int gate);
// Stops a car that is not phased at the gates. Returns whether it is phased and on the lane.
bool short_cut_meet(World *world, const ShortCut *cut, int seat, Body *body);
