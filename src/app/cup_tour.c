#include "app/cup_tour.h"

#include "app/sofa.h"
#include "core/text.h"
#include "modes/modes.h"

#include <string.h>

static_assert((int)CUPS_EVENTS == CUP_EVENTS && (int)CUPS_MAX_DRIVERS == MAX_LOCAL_PLAYERS + CUP_MAX_RIVALS,
              "the file holds any local cup");

// It is made when it is first asked for, and lasts as long as the app.
static Tour *tour_of(App *app) {
    if (!app->tour) {
        app->tour = ARENA_NEW(&app->arena, Tour);
        app->tour->seed = app->course.seed;
    }
    return app->tour;
}

const Programme *tour_programme(App *app, int cup, uint32_t seed) {
    Programme *programme = &tour_of(app)->programmes[cup];
    if (programme->number != cup || (cup == CUP_OF_SEED && programme->seed != seed)) {
        *programme = (Programme){.number = cup, .seed = seed, .cup = cup_load(cup, seed)};
    }
    return programme;
}

void tour_survey(App *app, const Programme *programme) {
    Programme *own = &app->tour->programmes[programme->number];
    if (own->mapped == CUP_EVENTS) {
        return;
    }
    Arena arena = {0};
    Track *track = ARENA_NEW(&arena, Track);
    cup_event_track(&own->cup.events[own->mapped], track);
    minimap_of_track(&own->maps[own->mapped++], track);
    arena_free(&arena);
}

void tour_read_saved(App *app) {
    Error error;
    if (!cups_load(&tour_of(app)->saved, &error)) {
        app_complain(app, &error);
    }
}

static SavedRun saved_from(const LocalCup *local) {
    const CupRun *run = &local->run;
    SavedRun saved = {.seed = run->seed,
                      .events_run = run->events_run,
                      .people = local->people_count,
                      .driver_count = local->people_count + run->rival_count};
    text_copy(saved.cup, sizeof saved.cup, cup_names[run->cup]);
    text_copy(saved.skill, sizeof saved.skill, skill_names[run->skill]);
    for (int i = 0; i < saved.driver_count; i++) {
        const CupEntrant *entrant = i < saved.people ? &local->people[i] : &run->rivals[i - saved.people];
        SavedDriver *driver = &saved.drivers[i];
        text_copy(driver->name, sizeof driver->name, entrant->driver.name);
        text_copy(driver->car, sizeof driver->car, car_model_names[entrant->driver.car_model]);
        driver->paint = entrant->driver.paint;
        for (int event = 0; event < run->events_run; event++) {
            driver->places[event] = entrant->places.in[event];
        }
    }
    return saved;
}

static CupEntrant entrant_from(const SavedDriver *driver, bool person) {
    CupEntrant entrant = {
        .driver = {.car_model = max_int(text_find(driver->car, car_model_names, CAR_MODEL_COUNT), 0),
                   .paint = driver->paint,
                   .person = person}};
    text_copy(entrant.driver.name, NAME_SIZE, driver->name);
    for (int event = 0; event < CUP_EVENTS; event++) {
        entrant.places.in[event] = (uint8_t)driver->places[event];
    }
    return entrant;
}

bool tour_find(App *app, int cup, LocalCup *local) {
    const SavedRun *saved = cups_find_run(&tour_of(app)->saved, cup_names[cup], sofa_count(app));
    int skill = saved ? text_find(saved->skill, skill_names, SKILL_COUNT) : -1;
    if (skill < 0 || saved->driver_count - saved->people > CUP_MAX_RIVALS) {
        return false;
    }
    *local = (LocalCup){
        {cup, saved->seed, skill, saved->events_run, .rival_count = saved->driver_count - saved->people},
        .people_count = saved->people};
    for (int i = 0; i < saved->people; i++) {
        local->people[i] = entrant_from(&saved->drivers[i], true);
    }
    for (int i = 0; i < local->run.rival_count; i++) {
        local->run.rivals[i] = entrant_from(&saved->drivers[saved->people + i], false);
    }
    return true;
}

// Saving a cup that a bot is driving would cost the player their own.
static bool counts(const App *app) {
    return !app->options->autopilot;
}

static void save(App *app) {
    SavedRun saved = saved_from(&app->tour->local);
    Error error;
    if (counts(app) && !cups_keep_run(&app->tour->saved, &saved, &error)) {
        app_complain(app, &error);
    }
}

static Setup seat_people(App *app, const Mode *mode) {
    Setup setup = {.seat_count = sofa_count(app)};
    for (int player = 0; player < setup.seat_count; player++) {
        setup.seats[player] = sofa_seat(app, player, mode);
    }
    return setup;
}

void tour_begin(App *app, int cup, uint32_t seed, Skill skill) {
    Setup people = seat_people(app, &race_mode);
    LocalCup *local = &tour_of(app)->local;
    *local =
        (LocalCup){cup_begin(cup, seed, skill, &people, CUP_USUAL_RIVALS), .people_count = people.seat_count};
    for (int i = 0; i < people.seat_count; i++) {
        local->people[i].driver = people.seats[i];
    }
}

Setup tour_set_up(App *app) {
    Tour *tour = app->tour;
    const CupRun *run = &tour->local.run;
    tour->event = run->events_run;
    tour->hurrying = false;
    const CupEvent *event = &tour_programme(app, run->cup, run->seed)->cup.events[tour->event];
    tour->course.mode = event->mode;
    cup_event_track(event, &tour->course.track);
    course_adopt(&tour->course);
    Setup setup = seat_people(app, modes[event->mode]);
    setup.limit_ticks = options_rules(app->options, &tour->course.track).limit_ticks;
    cup_set_up(run, event, -1, &setup);
    return setup;
}

void tour_score(App *app, const World *world) {
    LocalCup *local = &app->tour->local;
    int event = app->tour->event;
    LocalCup before = *local;
    bool changed = local->run.events_run == event;
    cup_place_rivals(&local->run, event, world);
    for (int seat = 0; seat < local->people_count; seat++) {
        local->people[seat].driver = world->setup.seats[seat];
        local->people[seat].places.in[event] = (uint8_t)cup_place_of(world, seat);
        changed |= local->people[seat].places.in[event] != before.people[seat].places.in[event];
    }
    if (changed || world->state.over) {
        save(app);
    }
}

void tour_take_back(App *app) {
    app->tour->local.run.events_run--;
    save(app);
}

void tour_end(App *app) {
    Tour *tour = app->tour;
    SavedRun saved = saved_from(&tour->local);
    CupTable table = tour_table(&tour->local);
    int place = cup_is_over(&tour->local.run) ? tour_best_rank(&table) + 1 : 0;
    Error error;
    if (counts(app) && !cups_end_run(&tour->saved, &saved, place, &error)) {
        app_complain(app, &error);
    }
}

CupTable tour_table(const LocalCup *local) {
    return cup_table(&local->run, local->people, local->people_count);
}

int tour_best_rank(const CupTable *table) {
    int rank = 0;
    while (!table->rows[rank].entrant.driver.person) {
        rank++;
    }
    return rank;
}

Medal tour_trophy(App *app, int cup, Skill skill) {
    int place = cups_best_place(&tour_of(app)->saved, cup_names[cup], skill_names[skill]);
    return place > 0 ? cup_trophy(place - 1) : MEDAL_NONE;
}
