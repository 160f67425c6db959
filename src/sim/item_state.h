// The plain data of item races, which entities hold. sim/items.h has the rules.
#pragma once

#include "core/maths.h"

typedef enum {
    ITEM_NONE,
    ITEM_BOOST,
    ITEM_SHIELD,
    ITEM_OIL,
    ITEM_PULSE,
    ITEM_PHASE,
    ITEM_KIND_COUNT
} ItemKind;

// What a car carries and what acts on it. Each count is of the ticks that are left.
typedef struct {
    int32_t held;       // an ItemKind
    int32_t roll_ticks; // until what a box gave is shown, and can be used
    int32_t used;       // the ItemKind that was used in this tick
    int32_t boost_ticks, shield_ticks, phase_ticks;
    int32_t slide_ticks; // on oil
    int32_t stun_ticks;  // by a pulse
    int32_t grace_ticks; // after either, nothing else harms it
} CarItems;

typedef struct {
    int32_t gone_ticks; // until it is back
} ItemBox;

typedef struct {
    int32_t born_tick, dry_tick;
} Slick;

typedef struct {
    int32_t target; // a seat, or -1
    int32_t age_ticks;
    int32_t spent_ticks; // since it burst; 0 in flight
    float distance_m, offset_m;
} Pulse;
