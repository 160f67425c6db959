// The rules of a game. A mode is one file in `modes` that exports one of these tables; nothing else asks
// which mode is running.
#pragma once

#include "sim/trigger.h"
#include "sim/world.h"

typedef struct {
    int seat;
    bool finished;
    int32_t time_ms; // the one that it is ranked by; until it has that, the time so far
    int laps;        // completed
    int resets;
    int score;
    int32_t best_lap_ms; // 0 before the first is done
    int32_t lap_ms[MAX_LAPS];
    // What counts for records, medals and ghosts. It may be set before the seat has finished.
    int32_t record_ms;       // 0 for none
    int record_lap;          // from 0
    int32_t record_start_ms; // when that lap began, since the green light
} Standing;

// What a column of the standings holds.
typedef enum { FIGURE_TIME, FIGURE_BEST_LAP, FIGURE_LAPS, FIGURE_RESETS } Figure;

typedef struct {
    const char *heading;
    Figure figure;
} StandingsColumn;

// The parts of the HUD that a mode may ask for. The dial, the map and the warnings are always there.
enum {
    HUD_PLACES = 1 << 0,    // if there is anybody else
    HUD_LAPS = 1 << 1,      // with the race's time
    HUD_STOPWATCH = 1 << 2, // with the live split and the medals
    HUD_PACE_NOTES = 1 << 3,
    HUD_PROGRESS = 1 << 4,
};

typedef enum { WARNING_NONE, WARNING_WRONG_WAY, WARNING_MISSED_GATE } Warning;

typedef struct {
    int place, places;
    int lap, laps; // the lap being driven, from 1
    int32_t race_ms, lap_ms;
    bool in_run_up;                   // the first lap has yet to begin
    int32_t lap_start_ms;             // when this one did, since the green light
    int32_t last_lap_ms, best_lap_ms; // 0 before the first is done
    float into_lap_m;                 // along the road from the start line, and negative before it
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
    bool one_run;              // it is one lap, however many are asked for
    unsigned car_classes;      // bit n allows CarClass n; 0 allows all
    unsigned hud_parts;
    StandingsColumn result, detail; // what the seats are ranked by, and one more thing of interest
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

// How many laps are driven when `asked` are asked for. An open road is one run in every mode. A world's own
// setup already holds this number.
static inline int mode_laps(const Mode *mode, bool closed, int asked) {
    return mode->one_run || !closed ? 1 : asked;
}
