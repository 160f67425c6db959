// Laps against the clock, ranked by the best. Cars take a run-up, and every lap is timed from the line. An
// open road has no flying start: it is timed from the green light, or backing up would pay. In a
// pursuit, chasers try to wreck each car before it has done its laps.
#include "modes/laps.h"
#include "modes/modes.h"
#include "sim/chaser.h"
#include "sim/damage.h"

// As far as the back of the grid, where a generated circuit is still straight and level.
static const float run_up_m = 146;

static bool in_run_up(const World *world, int seat) {
    return world->level->road.closed && racer_of(world, seat)->gates_passed == 0;
}

static void start(World *world) {
    laps_line_up(world, world->level->road.closed ? run_up_m : LAPS_STANDING_START_M);
    laps_start(world);
    if (pursuit_is_on(&world->setup)) {
        chasers_spawn(world);
    }
}

static void on_event(World *world, const Event *event) {
    if (event->type == EVENT_TRIGGER && in_run_up(world, event->seat)) {
        racer_of(world, event->seat)->run_up_ms = event->time_ms;
    }
    if (event->type == EVENT_IMPACT && pursuit_is_on(&world->setup) &&
        !racer_is_done(racer_of(world, event->seat))) {
        Racer *racer = racer_of(world, event->seat);
        racer->damage = damage_after(racer->damage, event);
    }
    laps_on_event(world, event);
}

static bool is_quicker(const World *world, int seat, int other) {
    int32_t best_ms = laps_best_ms(world, seat), other_ms = laps_best_ms(world, other);
    if (best_ms == other_ms) {
        return laps_is_further(world, seat, other);
    }
    return !other_ms || (best_ms && best_ms < other_ms);
}

static void pursue(World *world, int seat) {
    Racer *racer = racer_of(world, seat);
    if (!racer_is_done(racer) && racer->damage == DAMAGE_WRECKS) {
        racer->retired_ms = world_clock_ms(world);
        racer->warning = WARNING_NONE;
        damage_burst(world, seat);
    }
    if (racer->retired_ms) {
        damage_drag_hulk(world, seat);
    } else if (!racer->finish_ms) {
        chasers_rejoin(world, seat);
    }
}

static void tick(World *world) {
    for (int seat = 0; seat < world->setup.seat_count && pursuit_is_on(&world->setup); seat++) {
        pursue(world, seat);
    }
    laps_tick(world, is_quicker);
}

// One lap is a result, whether or not the others are driven.
static void standings(const World *world, Standing rows[MAX_SEATS]) {
    laps_standings(world, rows);
    for (int i = 0; i < world->setup.seat_count && rows[i].laps > 0; i++) {
        rows[i].time_ms = rows[i].best_lap_ms;
        rows[i].score = laps_points(i + 1);
    }
}

static HudValues hud(const World *world, int seat) {
    HudValues values = laps_hud(world, seat);
    values.in_run_up = in_run_up(world, seat);
    values.lap_ms = values.in_run_up ? 0 : values.lap_ms;
    values.damage = racer_of(world, seat)->damage;
    values.wreck_ms = racer_of(world, seat)->retired_ms;
    return values;
}

const Mode time_trial_mode = {
    .title = "Time trial",
    .blurb = "Chase your ghost. The best lap counts.",
    .usual_seats = 1,
    .contactless = true,
    .against_the_clock = true,
    .twists = 1 << TWIST_PURSUIT,
    .hud_parts = HUD_PLACES | HUD_STOPWATCH,
    .result = {"BEST LAP", FIGURE_BEST_LAP},
    .detail = {"LAPS", FIGURE_LAPS},
    .generate = track_generate,
    .seat_fields = {racer_fields, RACER_FIELD_COUNT},
    .start = start,
    .next_trigger = laps_next_trigger,
    .tick = tick,
    .on_event = on_event,
    .standings = standings,
    .bot_goal = laps_bot_goal,
    .hud = hud,
};
