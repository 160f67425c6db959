// A race of laps through ordered gates. The first lap is timed from the green light.
#include "level/city/city_level.h"
#include "modes/laps.h"
#include "modes/modes.h"

// Only once a pass has lasted a while, so that cars side by side do not set off a stream.
static void announce_overtakes(World *world) {
    for (int seat = 0; seat < world->setup.seat_count; seat++) {
        Racer *racer = racer_of(world, seat);
        if (racer->place_ticks < PLACE_SETTLED_TICKS || racer->finish_ms) {
            continue;
        }
        if (racer->place < racer->announced_place) {
            world_emit(world, (Event){.type = EVENT_OVERTAKE,
                                      .seat = seat,
                                      .value = racer->place,
                                      .other = laps_seat_in_place(world, racer->place + 1)});
        }
        racer->announced_place = racer->place;
    }
}

static void tick(World *world) {
    laps_tick(world, laps_is_further);
    announce_overtakes(world);
}

#define RACE_RULES                                                                                           \
    .usual_seats = 8, .hud_parts = HUD_PLACES | HUD_LAPS, .result = {"TIME", FIGURE_TIME},                   \
    .detail = {"BEST LAP", FIGURE_BEST_LAP}, .seat_fields = {racer_fields, RACER_STANDING_FIELD_COUNT},      \
    .start = laps_start, .next_trigger = laps_next_trigger, .tick = tick, .on_event = laps_on_event,         \
    .standings = laps_standings, .bot_goal = laps_bot_goal, .hud = laps_hud

const Mode race_mode = {
    .title = "Race",
    .blurb = "First over the line wins.",
    .generate = track_generate,
    RACE_RULES,
};

const Mode street_race_mode = {
    .title = "Street race",
    .blurb = "Laps between the walls of a city.",
    .generate = city_generate_circuit,
    RACE_RULES,
};
