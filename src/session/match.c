#include "session/match.h"

#include "bot/bot.h"
#include "bot/chaser.h"
#include "core/random.h"
#include "core/text.h"
#include "sim/chaser.h"

const uint32_t paint_palette[PAINT_COUNT] = {
    0xe5322d, 0xff7a1a, 0xffc61a, 0xa6e22e, 0x14a864, 0x19c8d2,
    0x1f6fff, 0x7a4dff, 0xff4fa3, 0xf2f2ee, 0x8d97a5, 0x23262e,
};

// Bots are named after things of the night.
static const char *const bot_names[MAX_SEATS] = {
    "Vega",   "Moth",   "Comet",  "Ember", "Nova",   "Lynx",   "Rigel",  "Dusk",
    "Orion",  "Wisp",   "Sirius", "Raven", "Aurora", "Onyx",   "Zenith", "Frost",
    "Altair", "Echo",   "Pulsar", "Umbra", "Lyra",   "Meteor", "Halo",   "Polaris",
    "Cinder", "Nebula", "Sable",  "Draco", "Glow",   "Quasar", "Mist",   "Eclipse",
};

struct Match {
    Arena arena;
    World *world;
    Route routes[CAR_MODEL_COUNT];
    HuntingGround ground;
    Bot bots[MAX_SEATS];
    bool autopilot[MAX_SEATS];
    Route chase_route;
    ChaserDriver chasers[MAX_CHASERS];
    int chaser_count;
};

static int paint_uses(const Setup *setup, uint32_t paint) {
    int uses = 0;
    for (int seat = 0; seat < setup->seat_count; seat++) {
        uses += setup->seats[seat].paint == paint;
    }
    return uses;
}

static uint32_t least_used_paint(const Setup *setup, int first) {
    uint32_t best = paint_palette[first % PAINT_COUNT];
    for (int i = 1; i < PAINT_COUNT; i++) {
        uint32_t paint = paint_palette[(first + i) % PAINT_COUNT];
        best = paint_uses(setup, paint) < paint_uses(setup, best) ? paint : best;
    }
    return best;
}

static bool allows(const Mode *mode, int model) {
    unsigned classes = mode->car_classes ? mode->car_classes : ~(1U << CAR_CLASS_POD);
    return classes & 1U << car_model_class(model);
}

int match_next_model(const Mode *mode, int model, int step) {
    int next = step == 0 && !allows(mode, model) ? 0 : wrap_int(model + step, CAR_MODEL_COUNT);
    while (!allows(mode, next)) {
        next = wrap_int(next + (step < 0 ? -1 : 1), CAR_MODEL_COUNT);
    }
    return next;
}

bool match_allows_cars(const Setup *setup) {
    bool allowed = true;
    for (int seat = 0; seat < setup->seat_count; seat++) {
        allowed = allowed && allows(setup->mode, setup->seats[seat].car_model);
    }
    return allowed;
}

static CarClass settle_class(Setup *setup, int model) {
    int leading = model >= 0 ? model : setup->seats[0].car_model;
    CarClass car_class = car_model_class(match_next_model(setup->mode, leading, 0));
    for (SeatSetup *seat = setup->seats; seat < setup->seats + setup->seat_count; seat++) {
        if (car_model_class(seat->car_model) != car_class) {
            seat->car_model = car_class_model(car_class, 0);
        }
    }
    return car_class;
}

void match_add_bots(Setup *setup, int count, uint32_t seed) {
    match_add_bots_like(setup, count, seed, -1);
}

void match_add_bots_like(Setup *setup, int count, uint32_t seed, int model) {
    count = count == BOTS_FILL_GRID ? setup->mode->usual_seats - setup->seat_count : count;
    count = min_int(count, MAX_SEATS - setup->seat_count);
    CarClass car_class = settle_class(setup, model);
    bool alike = model >= 0 && allows(setup->mode, model);
    Random random = random_stream(seed, "bots");
    int first = random_below(&random, MAX_SEATS);
    for (int i = 0; i < count; i++) {
        SeatSetup bot = {.car_model = alike ? model : car_class_model(car_class, first + i),
                         .paint = least_used_paint(setup, first + 5 * i)};
        text_copy(bot.name, sizeof bot.name, bot_names[(first + i) % MAX_SEATS]);
        setup->seats[setup->seat_count++] = bot;
    }
}

static void crew_chasers(Match *match) {
    const World *world = match->world;
    match->chase_route =
        route_build(world->level, &world->chaser_spec, SKILL_HARD, world->setup.weather, &match->arena);
    for (int i = MAX_SEATS; i < MAX_ENTITIES; i++) {
        if (world->state.entities[i].type == ENTITY_CHASER) {
            match->chasers[match->chaser_count++] = chaser_driver_create(world, i, &match->chase_route);
        }
    }
}

Match *match_create(const Level *level, const Setup *setup) {
    Arena arena = {0};
    Match *match = ARENA_NEW(&arena, Match);
    match->arena = arena;
    match->world = world_create(level, setup);
    match->ground.arena = &match->arena;
    for (int seat = 0; seat < setup->seat_count; seat++) {
        match->autopilot[seat] = !setup->seats[seat].person;
        if (seat_has_pod(match->world, seat)) {
            match->bots[seat] = bot_create_hunter(match->world, seat, &match->ground);
            continue;
        }
        Route *route = &match->routes[setup->seats[seat].car_model];
        if (!route->points) {
            *route = route_build(level, world_car_spec(match->world, seat), setup->skill, setup->weather,
                                 &match->arena);
        }
        match->bots[seat] = bot_create(match->world, seat, route);
    }
    if (pursuit_is_on(&match->world->setup)) {
        crew_chasers(match);
    }
    return match;
}

void match_free(Match *match) {
    if (match) {
        world_free(match->world);
        arena_free(&match->arena);
    }
}

void match_set_autopilot(Match *match, int seat, bool on) {
    match->autopilot[seat] = on;
}

void match_set_absent(Match *match, int seat, bool absent) {
    World *world = match->world;
    bool changes = absent != ((world->absent & seats_only(seat)) != 0);
    if (changes && !world->setup.mode->hud(world, seat).finished) {
        world->absent ^= seats_only(seat);
    }
}

void match_step(Match *match, const Command commands[MAX_SEATS]) {
    World *world = match->world;
    Command all[MAX_SEATS] = {0};
    for (int seat = 0; seat < world->setup.seat_count; seat++) {
        if (match->autopilot[seat] || world->setup.mode->hud(world, seat).finished) {
            all[seat] = bot_drive(&match->bots[seat], world);
        } else if (commands) {
            all[seat] = commands[seat];
        }
    }
    for (ChaserDriver *driver = match->chasers; driver < match->chasers + match->chaser_count; driver++) {
        world->orders[driver->bot.seat] = chaser_drive(driver, world);
    }
    world_step(world, all);
}

World *match_world(Match *match) {
    return match->world;
}
