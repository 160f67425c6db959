// The rules of a game. A mode is one file in `modes` that exports one of these tables; nothing else asks
// which mode is running.
#pragma once

#include "core/error.h"
#include "sim/trigger.h"
#include "sim/world.h"

enum { MAX_TALLIES = 8, MAX_MARKERS = 48 };

typedef enum { MEASURE_COUNT, MEASURE_MONEY } Measure;

// A number that a mode keeps for each seat beside its score, for reports and for a round's summary.
typedef struct {
    const char *name;    // its key in JSON
    const char *caption; // in capitals
    Measure measure;
} Tally;

typedef struct {
    int seat;
    bool finished;
    int32_t time_ms; // the one that it is ranked by; until it has that, the time so far
    int laps;        // completed
    int resets;
    int score;
    int32_t tallies[MAX_TALLIES]; // as the mode's table lists them
    int32_t best_lap_ms;          // 0 before the first is done
    int32_t lap_ms[MAX_LAPS];
    // What counts for records, medals and ghosts. It may be set before the seat has finished.
    int32_t record_ms;       // 0 for none
    int record_lap;          // from 0
    int32_t record_start_ms; // when that lap began, since the green light
} Standing;

// What a column of the standings holds. A tally there is the mode's first.
typedef enum { FIGURE_TIME, FIGURE_BEST_LAP, FIGURE_LAPS, FIGURE_RESETS, FIGURE_SCORE, FIGURE_TALLY } Figure;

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
    HUD_SCORE = 1 << 5, // with the clock, if there is one
    HUD_FARE = 1 << 6,  // the meter, its timer and the arrow to the goal
    HUD_VISOR = 1 << 7, // a pod's, in place of the dial
};

// The three fares are in order of how far they want to go.
typedef enum {
    MARKER_NONE,
    MARKER_SHORT_FARE,
    MARKER_MIDDLE_FARE,
    MARKER_LONG_FARE,
    MARKER_DESTINATION,
    MARKER_KIND_COUNT
} MarkerKind;

#define MARKER_RADIUS_M 6.5f

// A circle on the ground that the rules give a meaning to.
typedef struct {
    MarkerKind kind;
    vec3s position;
} Marker;

// The fare on board. Zero is none.
typedef struct {
    int address; // where it is going, in the level's city
    int32_t left_ms, allowed_ms;
    int pay; // if it arrived now, without the tips
    int tips, combo;
} FareValues;

// What the rules know of a pod. The rest is in its entity, where it is predicted.
typedef struct {
    int deaths;
    int attacker; // the seat that last hit it in this life or, while it is dead, that killed it, plus 1
    int team_scores[TEAM_COUNT];
} TagValues;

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
    int score, tally; // the mode's first
    int32_t left_ms;  // on the seat's clock
    Marker goal;      // where to head for
    int32_t damage;   // in a pursuit, up to DAMAGE_WRECKS
    int32_t wreck_ms; // when the car burst apart, which counts as finished here; 0 while it is whole
    FareValues fare;
    TagValues tag;
} HudValues;

typedef struct {
    float pace; // the share of its usual speed that the bot should keep
    bool halt;  // it has nothing left to drive
    bool reset; // it cannot go on from where it is
    // With a radius, it finds its own way to this place and stops there, instead of lapping the level's road.
    vec3s place;
    float radius_m;
} BotGoal;

typedef struct Mode {
    const char *title, *blurb; // for menus
    int usual_seats;           // bots fill this many, unless somebody says how many bots there are
    bool contactless;          // cars pass through each other
    bool against_the_clock;    // it has medal times and a ghost, and restarts at a key
    bool one_run;              // it is one lap, however many are asked for
    unsigned car_classes;      // bit n allows CarClass n; 0 allows all but pods
    // It is played against a clock, not over laps: for exactly Setup.limit_ticks or, with no limit, by clocks
    // of its own that start at this. 0 for a mode of laps.
    int usual_seconds;
    bool endless;     // it goes on until the limit, if there is one, and keeps no records
    bool roams;       // it needs an open city; other modes follow a road, and wall a city's loop off
    bool traffic;     // the streets have some
    bool needs_court; // and no other mode is played in one
    unsigned twists;  // bit n offers Twist n
    Measure score_measure;
    const Tally *tallies;
    int tally_count;
    unsigned hud_parts;
    StandingsColumn result, detail; // what the seats are ranked by, and one more thing of interest
    // The place of a seed.
    void (*generate)(Track *track, uint32_t seed, Theme theme);

    // Of each seat's ModeSeat, and of the one that all share. Standings, bot_goal, hud and markers may use
    // only the seen fields, and must be safe whatever those hold.
    FieldTable seat_fields, shared_fields;
    // Where a seat starts, on the ground. Null for the level's grid.
    Pose (*start_pose)(const World *world, int seat);
    void (*start)(World *world);
    // The trigger that the seat has reached in its sequence. When it fires, on_event gets an EVENT_TRIGGER.
    // Either may be null.
    Trigger (*next_trigger)(const World *world, int seat);
    // After the entities have moved and the triggers' events have been handled.
    void (*tick)(World *world);
    void (*on_event)(World *world, const Event *event);
    // Once, however the round has ended. May be null.
    void (*end)(World *world);
    // Fills one row for each seat, the winner first.
    void (*standings)(const World *world, Standing rows[MAX_SEATS]);
    BotGoal (*bot_goal)(const World *world, int seat);
    HudValues (*hud)(const World *world, int seat);
    // Fills in those that everybody sees, each of which keeps its index while it lasts. May be null.
    void (*markers)(const World *world, Marker markers[MAX_MARKERS]);
} Mode;

static inline bool mode_by_score(const Mode *mode) {
    return mode->result.figure == FIGURE_SCORE;
}

// Whether it can be played there, once mode_arrange has been at the track.
static inline bool mode_fits(const Mode *mode, const Track *track) {
    return mode->needs_court == (track->setting == SETTING_COURT) && (!mode->roams || track_is_city(track));
}

// The same, with the reason.
bool mode_check(const Mode *mode, const Track *track, Error *error);
// Opens a city's streets or walls its loop off, as the mode needs.
void mode_arrange(const Mode *mode, Track *track);

// The table of one of WorldState.mode_seats, which is empty for a seat that is not taken.
FieldTable mode_fields(const Setup *setup, int slot);
// Every one is set, to MARKER_NONE where the mode has no use for it.
void mode_markers(const World *world, Marker markers[MAX_MARKERS]);

// How many laps are driven when `asked` are asked for. An open road is one run in every mode. A world's own
// setup already holds this number.
static inline int mode_laps(const Mode *mode, bool closed, int asked) {
    return mode->one_run || !closed ? 1 : asked;
}
