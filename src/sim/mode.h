// The rules of a game. A mode is one file in `modes` that exports one of these tables; nothing else asks
// which mode is running.
#pragma once

#include "sim/trigger.h"
#include "sim/world.h"

typedef struct {
    int seat;
    bool finished;
    int32_t time_ms; // at the finish, or so far
    int laps;        // completed
    int resets;
    int score;
    int32_t best_lap_ms; // 0 before the first is done
    int32_t lap_ms[MAX_LAPS];
} Standing;

typedef enum { WARNING_NONE, WARNING_WRONG_WAY, WARNING_MISSED_GATE } Warning;

typedef struct {
    int place, places;
    int lap, laps; // the lap being driven, from 1
    int32_t race_ms, lap_ms;
    int32_t last_lap_ms, best_lap_ms; // 0 before the first is done
    int next_gate;
    Warning warning;
    bool finished;
} HudValues;

typedef struct {
    float pace; // the share of its usual speed that the bot should keep
    bool reset; // it cannot go on from where it is
} BotGoal;

typedef struct Mode {
    const char *title, *blurb; // for menus
    int usual_seats;           // bots fill this many, unless somebody says how many bots there are
    bool contactless;          // cars pass through each other
    bool against_the_clock;    // it has medal times and a ghost, and restarts at a key
    // The place of a seed.
    void (*generate)(Track *track, uint32_t seed, Theme theme);

    FieldTable seat_fields; // of its ModeSeat; standings, bot_goal and hud may use only the seen ones
    void (*start)(World *world);
    // The trigger that the seat has reached in its sequence. When it fires, on_event gets an EVENT_TRIGGER.
    Trigger (*next_trigger)(const World *world, int seat);
    // After the entities have moved and the triggers' events have been handled.
    void (*tick)(World *world);
    void (*on_event)(World *world, const Event *event);
    // Fills one row for each seat, the winner first.
    void (*standings)(const World *world, Standing rows[MAX_SEATS]);
    BotGoal (*bot_goal)(const World *world, int seat);
    HudValues (*hud)(const World *world, int seat);
} Mode;
