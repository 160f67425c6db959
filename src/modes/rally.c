// One run of a stage, timed from the green light, with a co-driver. On a circuit the stage is one lap.
#include "level/stage/stage.h"
#include "modes/laps.h"
#include "modes/modes.h"

static void start(World *world) {
    laps_line_up(world, LAPS_STANDING_START_M);
    laps_start(world);
}

static void tick(World *world) {
    laps_tick(world, laps_is_further);
}

const Mode rally_mode = {
    .title = "Rally",
    .blurb = "One run over gravel and tarmac. Trust your co-driver.",
    .usual_seats = 1,
    .contactless = true,
    .against_the_clock = true,
    .one_run = true,
    .hud_parts = HUD_PLACES | HUD_STOPWATCH | HUD_PACE_NOTES | HUD_PROGRESS,
    .result = {"STAGE TIME", FIGURE_TIME},
    .detail = {"RESETS", FIGURE_RESETS},
    .generate = stage_generate,
    .seat_fields = {racer_fields, RACER_STANDING_FIELD_COUNT},
    .start = start,
    .next_trigger = laps_next_trigger,
    .tick = tick,
    .on_event = laps_on_event,
    .standings = laps_standings,
    .bot_goal = laps_bot_goal,
    .hud = laps_hud,
};
