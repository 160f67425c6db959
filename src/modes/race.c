// A race of laps through ordered gates. The first lap is timed from the green light.
#include "level/city/city_level.h"
#include "modes/laps.h"
#include "modes/modes.h"
#include "sim/items.h"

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

static void start(World *world) {
    laps_start(world);
    if (items_are_on(&world->setup)) {
        items_lay_out(world);
    }
}

// Those who have finished neither harm anybody nor are aimed at.
static void deal_items(World *world) {
    int order[MAX_SEATS] = {0};
    laps_order(world, order);
    int count = 0;
    for (int i = 0; i < world->setup.seat_count; i++) {
        order[count] = order[i];
        count += !racer_of(world, order[count])->finish_ms;
    }
    items_apply_rules(world, order, count);
}

// A lap with items says little about the driver, so it sets no record.
static void standings(const World *world, Standing rows[MAX_SEATS]) {
    laps_standings(world, rows);
    for (int i = 0; i < world->setup.seat_count && items_are_on(&world->setup); i++) {
        rows[i].record_ms = 0;
    }
}

static void tick(World *world) {
    laps_tick(world, laps_is_further);
    announce_overtakes(world);
    if (items_are_on(&world->setup)) {
        deal_items(world);
    }
}

#define RACE_RULES                                                                                           \
    .usual_seats = 8, .hud_parts = HUD_PLACES | HUD_LAPS, .result = {"TIME", FIGURE_TIME},                   \
    .detail = {"BEST LAP", FIGURE_BEST_LAP}, .seat_fields = {racer_fields, RACER_STANDING_FIELD_COUNT},      \
    .twists = 1 << TWIST_ITEMS, .start = start, .next_trigger = laps_next_trigger, .tick = tick,             \
    .on_event = laps_on_event, .standings = standings, .bot_goal = laps_bot_goal, .hud = laps_hud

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
