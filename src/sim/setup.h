// Who plays what: all that a world starts from, beside its level.
#pragma once

#include "sim/twist.h"

enum { MAX_SEATS = 32, MAX_LAPS = 99, NAME_SIZE = 32 };
// In place of a number of bots: as many as the mode's usual field has room for.
enum { BOTS_FILL_GRID = -1 };

typedef enum { SKILL_EASY, SKILL_NORMAL, SKILL_HARD, SKILL_COUNT } Skill;
extern const char *const skill_names[SKILL_COUNT];

typedef enum { WEATHER_DRY, WEATHER_RAIN, WEATHER_FOG, WEATHER_COUNT } Weather;
extern const char *const weather_names[WEATHER_COUNT];

typedef struct {
    char name[NAME_SIZE];
    int car_model;
    uint32_t paint; // 0xRRGGBB
    bool person;    // people take the first seats, and start behind the bots
    int32_t body;   // the model_body_id of a look that its driver has chosen, or 0
} SeatSetup;

typedef struct {
    const struct Mode *mode;
    int laps;
    Skill skill;
    Weather weather;
    int limit_ticks; // the round lasts at most this long; 0 for no limit
    Twists twists;
    int seat_count;
    SeatSetup seats[MAX_SEATS];
} Setup;
