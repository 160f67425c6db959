#include "session/cup.h"

#include "modes/laps.h"
#include "modes/modes.h"
#include "session/match.h"

#include <string.h>

// The designed cups all have a seed of 0, and each should have rivals of its own.
static uint32_t rival_seed(const CupRun *run) {
    return run->seed + (uint32_t)run->cup;
}

CupRun cup_begin(int cup, uint32_t seed, Skill skill, const Setup *people, int rival_count) {
    int room = min_int(CUP_MAX_RIVALS, MAX_SEATS - people->seat_count);
    CupRun run = {.cup = cup,
                  .seed = cup == CUP_OF_SEED ? seed : 0,
                  .skill = skill,
                  .rival_count = clamp_int(rival_count, 0, room)};
    Setup field = *people;
    field.mode = &race_mode;
    match_add_bots(&field, run.rival_count, rival_seed(&run));
    for (int i = 0; i < run.rival_count; i++) {
        run.rivals[i].driver = field.seats[people->seat_count + i];
    }
    return run;
}

void cup_set_up(const CupRun *run, const CupEvent *event, int rivals_model, Setup *setup) {
    setup->mode = modes[event->mode];
    setup->laps = event->laps;
    setup->skill = run->skill;
    setup->weather = event->weather;
    if (event->seconds > 0 && setup->limit_ticks == 0) {
        setup->limit_ticks = event->seconds * TICK_HZ;
    }
    int people = setup->seat_count;
    match_add_bots_like(setup, run->rival_count, rival_seed(run), rivals_model);
    for (int seat = people; seat < setup->seat_count; seat++) {
        int model = setup->seats[seat].car_model; // of the class that this event is driven in
        setup->seats[seat] = run->rivals[seat - people].driver;
        setup->seats[seat].car_model = model;
    }
}

int cup_points(int place) {
    return laps_points(place);
}

int cup_place_of(const World *world, int seat) {
    Standing rows[MAX_SEATS];
    world->setup.mode->standings(world, rows);
    for (int rank = 0; rank < world->setup.seat_count; rank++) {
        if (rows[rank].seat == seat) {
            return rank + 1;
        }
    }
    return 0;
}

void cup_place_rivals(CupRun *run, int event, const World *world) {
    int first = 0;
    while (first < world->setup.seat_count && world->setup.seats[first].person) {
        first++;
    }
    for (int seat = first; seat < world->setup.seat_count; seat++) {
        CupEntrant *rival = &run->rivals[seat - first];
        rival->places.in[event] = (uint8_t)cup_place_of(world, seat);
        rival->driver.car_model = world->setup.seats[seat].car_model;
    }
    run->events_run = event + 1;
}

static int points_after(CupPlaces places, int events) {
    int points = 0;
    for (int event = 0; event < events; event++) {
        points += cup_points(places.in[event]);
    }
    return points;
}

static int times_placed(CupPlaces places, int events, int place) {
    int times = 0;
    for (int event = 0; event < events; event++) {
        times += places.in[event] == place;
    }
    return times;
}

static int place_or_last(CupPlaces places, int event) {
    return places.in[event] ? places.in[event] : MAX_SEATS + 1;
}

static bool is_ahead(const CupRow *row, const CupRow *other, int events) {
    CupPlaces own = row->entrant.places, theirs = other->entrant.places;
    int lead = points_after(own, events) - points_after(theirs, events);
    for (int place = 1; place <= MAX_SEATS && lead == 0; place++) {
        lead = times_placed(own, events, place) - times_placed(theirs, events, place);
    }
    for (int event = events - 1; event >= 0 && lead == 0; event--) {
        lead = place_or_last(theirs, event) - place_or_last(own, event);
    }
    return lead == 0 ? row->index < other->index : lead > 0;
}

static void sort_rows(CupTable *table, int events) {
    for (int sorted = 1; sorted < table->count; sorted++) {
        CupRow row = table->rows[sorted];
        int rank = sorted;
        for (; rank > 0 && is_ahead(&row, &table->rows[rank - 1], events); rank--) {
            table->rows[rank] = table->rows[rank - 1];
        }
        table->rows[rank] = row;
    }
}

static void add_row(CupTable *table, const CupEntrant *entrant, int index) {
    int points = points_after(entrant->places, table->events);
    table->rows[table->count++] =
        (CupRow){.entrant = *entrant,
                 .index = index,
                 .points = points,
                 .gained = points - points_after(entrant->places, table->events - 1)};
}

CupTable cup_table(const CupRun *run, const CupEntrant *people, int people_count) {
    assert(people_count <= MAX_PLAYERS);
    CupTable table = {.events = run->events_run};
    for (int i = 0; i < people_count; i++) {
        if (people[i].driver.person) {
            add_row(&table, &people[i], i);
        }
    }
    for (int i = 0; i < run->rival_count; i++) {
        add_row(&table, &run->rivals[i], MAX_PLAYERS + i);
    }
    sort_rows(&table, max_int(table.events - 1, 0));
    for (int rank = 0; rank < table.count; rank++) {
        table.rows[rank].old_rank = rank;
    }
    sort_rows(&table, table.events);
    return table;
}

bool cup_has_driven(CupPlaces places) {
    return times_placed(places, CUP_EVENTS, 0) < CUP_EVENTS;
}

CupTable cup_lobby_table(const Lobby *lobby) {
    CupEntrant people[MAX_PLAYERS];
    for (int i = 0; i < MAX_PLAYERS; i++) {
        const Player *player = &lobby->players[i];
        bool will_drive = player->presence == PLAYER_PRESENT && cup_is_on(&lobby->cup);
        bool has_driven = player->presence != PLAYER_NONE && cup_has_driven(player->places);
        people[i] = (CupEntrant){{.car_model = player->profile.car_model,
                                  .paint = player->profile.paint,
                                  .body = player->profile.body,
                                  .person = will_drive || has_driven},
                                 player->places};
        memcpy(people[i].driver.name, player->profile.name, NAME_SIZE);
    }
    return cup_table(&lobby->cup, people, MAX_PLAYERS);
}

Medal cup_trophy(int rank) {
    return rank < MEDAL_GOLD ? (Medal)(MEDAL_GOLD - rank) : MEDAL_NONE;
}
