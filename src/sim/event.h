// What happened in a step, for modes and presentation to read afterwards.
#pragma once

#include "core/maths.h"

typedef enum {
    EVENT_COUNTDOWN, // value: seconds left, 3 to 1, then 0 at the green light
    EVENT_IMPACT,  // value: closing speed in cm/s, near 0 in a scrape; `other`: a seat, or -1 for the scenery
    EVENT_RESET,   // the car was put back on the road
    EVENT_TRIGGER, // the seat's next trigger fired; time_ms: when, since the green light
    EVENT_CHECKPOINT, // value: the gate; time_ms: into the lap; gap_ms: against the best lap, if there is one
    EVENT_MISSED_GATE, // value: the gate
    EVENT_LAP,         // value: laps done; time_ms: the lap's time; gap_ms: against the best lap before it
    EVENT_OVERTAKE,    // value: the new place; `other`: the seat that was passed
    EVENT_FINISH,      // value: the place; time_ms: the race time
    EVENT_KNOCK, // something loose was struck. seat: by whom, or -1; other: -1; value: closing speed in cm/s
    EVENT_PICK_UP,   // value: the fare's MarkerKind; time_ms: how long it allows
    EVENT_DELIVERY,  // value: the pay, tips included; time_ms: added to the clock; gap_ms: the time to spare
    EVENT_FARE_LOST, // it ran out of time, and left without paying
    // These three earn a tip. value: how much; `combo`: how many have been strung together
    EVENT_DRIFT,
    EVENT_JUMP,
    EVENT_NEAR_MISS,
    EVENT_TIPS_LOST, // in a crash; value: how much
    // A laser fired from `position` to `end`. value: its Frequency; `other`: the pod that stopped it, or -1
    EVENT_SHOT,
    EVENT_HIT, // and hurt `other`, by the server's word. value: the health left; both ends as in the shot
    // `other` died at `position`. seat: who scored, or `other` too; value: the laser's Frequency; combo: 1
    // for a fall
    EVENT_KILL,
    EVENT_SHIFT, // value: the new Frequency. This and the next two have the pod's `position`
    EVENT_RESPAWN,
    EVENT_OVERHEAT,
    EVENT_WRECK, // the car has burst apart; time_ms: when
    EVENT_TYPE_COUNT
} EventType;

#define EVENT_NO_GAP INT32_MAX

typedef struct {
    EventType type;
    int seat; // -1 if it concerns everybody
    int other;
    int32_t value, time_ms, gap_ms;
    int combo;
    vec3s position; // of an impact or a knock
    int entity;     // of a knock, or a blow from what has no seat: an index into WorldState.entities, never a
                    // seat
    vec3s end;
    int sighted, lag_ticks; // of a shot that the rules have yet to judge, as in its Command
} Event;

enum { MAX_EVENTS = 256 };

typedef struct {
    Event items[MAX_EVENTS];
    int count;
} Events;
