// How a cup stands, as plain data. session/cup.h has its rules.
#pragma once

#include "sim/setup.h"

enum { CUP_EVENTS = 4, CUP_MAX_RIVALS = 15 };

// Between these two lie the designed cups.
enum { CUP_NONE, CUP_FIRST, CUP_OF_SEED = CUP_FIRST + 6, CUP_COUNT };

// A driver's place in each event, from 1, or 0 where they took no part.
typedef struct {
    uint8_t in[CUP_EVENTS];
} CupPlaces;

typedef struct {
    SeatSetup driver;
    CupPlaces places;
} CupEntrant;

// All of a cup but its people. Zero is no cup.
typedef struct {
    int cup;
    uint32_t seed; // of CUP_OF_SEED
    Skill skill;
    int events_run;
    int rival_count;
    CupEntrant rivals[CUP_MAX_RIVALS];
} CupRun;

static inline bool cup_is_over(const CupRun *run) {
    return run->events_run == CUP_EVENTS;
}

static inline bool cup_is_on(const CupRun *run) {
    return run->cup != CUP_NONE && !cup_is_over(run);
}
