// What the modes that time cars through gates have in common. A run down an open road counts as one lap.
#pragma once

#include "sim/mode.h"

enum { PLACE_SETTLED_TICKS = TICK_HZ / 2 };
// From a standing start to the line.
#define LAPS_STANDING_START_M 7.0f

typedef struct {
    int32_t gates_passed; // the first is the start line, just after the green light
    int32_t place;
    int32_t finish_ms; // 0 until then
    int32_t warning;
    int32_t resets;
    int32_t lap_ms[MAX_LAPS];
    int32_t progress_cm; // from the start line, and never beyond the next gate
    int32_t wrong_way_ticks;
    int32_t announced_place;
    int32_t place_ticks; // for which it has held its place, up to PLACE_SETTLED_TICKS
    int32_t splits_ms[LEVEL_MAX_GATES], best_splits_ms[LEVEL_MAX_GATES];
    int32_t run_up_ms; // from the green light to the start of the first lap
    int32_t damage;
    int32_t retired_ms; // when it had to give up; 0 until then
} Racer;

// The run-up and the damage come last, so that a mode without them can leave them out.
enum { RACER_STANDING_FIELD_COUNT = 12, RACER_FIELD_COUNT = RACER_STANDING_FIELD_COUNT + 3 };
extern const Field racer_fields[RACER_FIELD_COUNT];

static inline Racer *racer_of(const World *world, int seat) {
    return (Racer *)&world->state.mode_seats[seat];
}

static inline bool racer_is_done(const Racer *racer) {
    return racer->finish_ms || racer->retired_ms;
}

// A strict order of all the seats.
typedef bool IsAhead(const World *world, int seat, int other);
// By who finished first, then by who has gone furthest.
IsAhead laps_is_further;

// 0 before the first is done.
int32_t laps_best_ms(const World *world, int seat);
int laps_seat_in_place(const World *world, int place);
// The seats, the leader first. Only for the rules: a client's places may hold anything.
void laps_order(const World *world, int order[MAX_SEATS]);
int laps_points(int place);
// In place of the grid, for cars that cannot touch: puts them all equally far before the start line.
void laps_line_up(World *world, float run_up_m);

// For a Mode's table.
void laps_start(World *world);
Trigger laps_next_trigger(const World *world, int seat);
void laps_tick(World *world, IsAhead *is_ahead);
void laps_on_event(World *world, const Event *event);
void laps_standings(const World *world, Standing rows[MAX_SEATS]);
BotGoal laps_bot_goal(const World *world, int seat);
HudValues laps_hud(const World *world, int seat);
