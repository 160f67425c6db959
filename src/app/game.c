#include "app/game.h"

#include "os/thread.h"
#include "session/match.h"

#include <stdatomic.h>

// A longer gap than this is a suspended machine, not a slow frame.
#define MAX_CATCH_UP_S 10.0
// Frame times that should add up to a whole tick miss it by rounding.
#define TICK_SLACK 1e-4
enum { PLAYER_SEAT = 0, EVENT_QUEUE_SIZE = 1024 };

typedef enum { LOAD_LEVEL, LOAD_LANDSCAPE, LOAD_BUILT, LOAD_READY } LoadStep;
static const float progress_during[] = {
    [LOAD_LEVEL] = 0.35f, [LOAD_LANDSCAPE] = 0.8f, [LOAD_BUILT] = 1, [LOAD_READY] = 1};

struct Game {
    Arena arena;
    GameDesc desc;
    Track track;
    Renderer *renderer;

    Thread *loader; // it owns `level` and `landscape` until it has been joined
    _Atomic LoadStep step;
    atomic_bool abandoned;
    Level *level;
    Landscape *landscape;

    Match *match;
    bool paused;
    double lead_ticks; // how far the world is ahead of the picture, from 0 to 1
    WorldState previous, shown;
    Event events[EVENT_QUEUE_SIZE];
    int first_event, event_count;
};

static void load(void *context) {
    Game *game = context;
    game->level = level_build(&game->track);
    game->step = LOAD_LANDSCAPE;
    if (!game->abandoned) {
        game->landscape = landscape_create(game->level);
    }
    game->step = LOAD_BUILT;
}

Game *game_load(const GameDesc *desc, Renderer *renderer) {
    Arena arena = {0};
    Game *game = ARENA_NEW(&arena, Game);
    game->arena = arena;
    game->desc = *desc;
    game->track = *desc->track;
    game->desc.track = &game->track;
    game->renderer = renderer;
    game->loader = thread_start(load, game);
    return game;
}

void game_free(Game *game) {
    if (!game) {
        return;
    }
    if (game->loader) {
        game->abandoned = true;
        thread_join(game->loader);
    }
    if (game->match) {
        match_free(game->match);
    }
    if (game->landscape) {
        landscape_free(game->landscape);
    }
    level_free(game->level);
    arena_free(&game->arena);
}

float game_progress(const Game *game) {
    return progress_during[game->step];
}

bool game_poll(Game *game) {
    if (game->step == LOAD_BUILT) {
        game_wait(game);
    }
    return game->step == LOAD_READY;
}

void game_wait(Game *game) {
    if (game->loader) {
        thread_join(game->loader);
        game->loader = NULL;
        landscape_upload(game->landscape, game->renderer);
        game_restart(game);
        game->step = LOAD_READY;
    }
}

void game_restart(Game *game) {
    if (game->match) {
        match_free(game->match);
    }
    game->match = match_create(game->level, &game->desc.setup);
    if (game->desc.autopilot) {
        match_set_autopilot(game->match, PLAYER_SEAT, true);
    }
    game->previous = game->shown = game_world(game)->state;
    game->paused = false;
    game->lead_ticks = 0;
    game->event_count = 0;
}

// When nobody has taken them for a long time, the oldest events make way.
static void queue_events(Game *game, const Events *events) {
    for (int i = 0; i < events->count; i++) {
        game->events[(game->first_event + game->event_count) % EVENT_QUEUE_SIZE] = events->items[i];
        if (game->event_count < EVENT_QUEUE_SIZE) {
            game->event_count++;
        } else {
            game->first_event = (game->first_event + 1) % EVENT_QUEUE_SIZE;
        }
    }
}

static void step(Game *game, Command command) {
    const World *world = game_world(game);
    const Command commands[MAX_SEATS] = {[PLAYER_SEAT] = command};
    game->previous = world->state;
    match_step(game->match, commands);
    queue_events(game, &world->events);
    if (game->desc.telemetry && !game->previous.over) {
        telemetry_write(game->desc.telemetry, world, &world->state);
    }
}

int game_advance(Game *game, double elapsed_s, Command command) {
    if (game->paused) {
        return 0;
    }
    const WorldState *state = &game_world(game)->state;
    int ticks = 0;
    game->lead_ticks -= fmin(elapsed_s, MAX_CATCH_UP_S) * TICK_HZ;
    while (game->lead_ticks < -TICK_SLACK) {
        if (state->over && game->desc.halt_when_over) {
            game->lead_ticks = 0;
            break;
        }
        step(game, command);
        game->lead_ticks++;
        ticks++;
    }
    world_state_blend(&game->previous, state, clamp(1 - (float)game->lead_ticks, 0, 1), &game->shown);
    return ticks;
}

void game_set_paused(Game *game, bool paused) {
    game->paused = paused;
}

int game_seat(const Game *game) {
    assert(game->desc.setup.seat_count > PLAYER_SEAT);
    return PLAYER_SEAT;
}

const World *game_world(const Game *game) {
    assert(game->match);
    return match_world(game->match);
}

const WorldState *game_shown(const Game *game) {
    return &game->shown;
}

float game_time_s(const Game *game) {
    return (float)((game_world(game)->state.tick - fmax(game->lead_ticks, 0)) / TICK_HZ);
}

bool game_next_event(Game *game, Event *event) {
    if (game->event_count == 0) {
        return false;
    }
    *event = game->events[game->first_event];
    game->first_event = (game->first_event + 1) % EVENT_QUEUE_SIZE;
    game->event_count--;
    return true;
}

const Landscape *game_landscape(const Game *game) {
    return game->landscape;
}

Paints game_paints(void) {
    return (Paints){paint_palette, PAINT_COUNT};
}
