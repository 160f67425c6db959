#include "app/game.h"

#include "app/recording.h"
#include "os/clock.h"
#include "os/thread.h"
#include "replay/playback.h"
#include "session/match.h"
#include "session/solo.h"
#include "sim/pod.h"
#include "sim/scenery.h"

#include <stdatomic.h>
#include <string.h>

// A longer gap than this is a suspended machine, not a slow frame.
#define MAX_CATCH_UP_S 10.0
// Frame times that should add up to a whole tick miss it by rounding.
#define TICK_SLACK 1e-4
// The network thread may wake a little late, and the picture need not wait for it.
#define MAX_OVERRUN_TICKS 0.5

typedef enum { LOAD_BUILDING, LOAD_BUILT, LOAD_READY, LOAD_REFUSED } LoadStep;

struct Game {
    Arena arena;
    GameDesc desc;
    Renderer *renderer;

    Venue *venue;
    Thread *loader; // it owns `level` and `solo` until it has been joined
    _Atomic LoadStep step;
    atomic_bool abandoned;
    const Level *level;
    PhysicsWorld *court; // for the picture's rays, since a client's own belongs to its thread

    // One of these runs the round.
    Solo *solo;
    Guest *guest;
    int load; // the guest's
    Playback *playback;
    const Replay *replay; // the playback's

    Recorder *recorder; // unless it is played back
    Recorder **heir;

    Command commands[MAX_LOCAL_PLAYERS];
    bool paused;
    double lead_ticks; // how far the world is ahead of the picture, from 0 to 1
    int watched_seat;
    int events_taken;
    ClientView view;
    WorldState shown;
};

static void note_solo_tick(void *context, const World *world, const WorldState *poses) {
    Game *game = context;
    if (game->desc.telemetry) {
        telemetry_write(game->desc.telemetry, world, poses);
    }
    if (game->recorder) {
        recorder_add_step(game->recorder, world);
    }
}

static Solo *create_solo(Game *game) {
    return solo_create(
        &(SoloDesc){game->level, game->desc.setup, game->desc.autopilot, {note_solo_tick, game}});
}

static void load(void *context) {
    Game *game = context;
    game->level = venue_level(game->venue);
    if (!game->guest && !game->replay && !game->abandoned) {
        game->solo = create_solo(game);
    }
    game->step = LOAD_BUILT;
}

static Game *create(Renderer *renderer) {
    Arena arena = {0};
    Game *game = ARENA_NEW(&arena, Game);
    game->arena = arena;
    game->renderer = renderer;
    return game;
}

Game *game_load(const GameDesc *desc, Renderer *renderer) {
    Game *game = create(renderer);
    game->desc = *desc;
    if (desc->head_start && venue_is_for(desc->head_start, desc->track)) {
        game->venue = desc->head_start;
    } else {
        venue_free(desc->head_start);
        game->venue = venue_start(desc->track);
    }
    game->loader = thread_start(load, game);
    return game;
}

Game *game_join(Guest *guest, Renderer *renderer) {
    Game *game = create(renderer);
    Track track;
    game->load = guest_track(guest, &track);
    if (game->load == 0) {
        arena_free(&game->arena);
        return NULL;
    }
    game->guest = guest;
    game->venue = venue_start(&track);
    game->loader = thread_start(load, game);
    return game;
}

Game *game_play_back(const Replay *replay, Renderer *renderer) {
    Game *game = create(renderer);
    game->replay = replay;
    game->venue = venue_start(&replay->track);
    game->loader = thread_start(load, game);
    return game;
}

static void leave_recorder(Game *game) {
    if (game->heir && game->recorder) {
        recorder_free(*game->heir);
        *game->heir = game->recorder;
    } else {
        recorder_free(game->recorder);
    }
}

void game_free(Game *game) {
    if (!game) {
        return;
    }
    if (game->loader) {
        game->abandoned = true;
        venue_abandon(game->venue);
        thread_join(game->loader);
    }
    solo_free(game->solo);
    playback_free(game->playback);
    scenery_free_court(game->court);
    leave_recorder(game);
    if (game->guest) {
        guest_load(game->guest, game->load, NULL);
    }
    venue_free(game->venue);
    arena_free(&game->arena);
}

float game_progress(const Game *game) {
    return venue_progress(game->venue);
}

bool game_poll(Game *game) {
    double budget_s = game->desc.unhurried ? VENUE_SLICE_S : INFINITY;
    if (venue_upload(game->venue, game->renderer, budget_s) && game->step == LOAD_BUILT) {
        game_wait(game);
    }
    return game->step == LOAD_READY;
}

// After every change to the view.
static void blend(Game *game) {
    if (game->court) {
        game->view.world.physics = game->court;
    }
    float t = (float)fmax(1 - game->lead_ticks, 0);
    world_state_blend(&game->view.previous, &game->view.shown, t, &game->shown);
}

static void begin(Game *game) {
    game->paused = false;
    memset(game->commands, 0, sizeof game->commands);
    game->lead_ticks = 0;
    game->watched_seat = max_int(game->view.seat, 0);
    game->events_taken = game->view.event_count;
    blend(game);
}

static void begin_solo(Game *game) {
    game->recorder = recording_start(solo_world(game->solo));
    game->view.event_count = 0;
    client_read(solo_client(game->solo), &game->view);
    begin(game);
}

void game_wait(Game *game) {
    if (!game->loader) {
        return;
    }
    venue_upload(game->venue, game->renderer, INFINITY); // beside the loader, if the venue is built
    thread_join(game->loader);
    game->loader = NULL;
    venue_upload(game->venue, game->renderer, INFINITY);
    if (game->guest) {
        guest_load(game->guest, game->load, game->level);
        guest_read(game->guest, &game->view);
        game->recorder = game->view.playing ? recording_start(&game->view.world) : NULL;
        begin(game);
    } else if (game->replay) {
        game->playback = playback_create(game->replay, game->level, recording_mode(game->replay));
        game->view.playing = true;
        game_seek(game, (double)game->replay->label.first_tick / TICK_HZ);
    } else {
        begin_solo(game);
    }
    if (game->view.playing && !game->playback) {
        game->court = scenery_create_court(game->level, world_ring(&game->view.world));
        game->view.world.physics = game->court;
    }
    game->step = game->view.playing ? LOAD_READY : LOAD_REFUSED;
}

void game_restart(Game *game) {
    assert(!game->guest && !game->replay);
    solo_free(game->solo);
    recorder_free(game->recorder);
    game->recorder = NULL;
    game->solo = create_solo(game);
    begin_solo(game);
}

static void advance_solo(Game *game, double elapsed_s) {
    game->lead_ticks -= fmin(elapsed_s, MAX_CATCH_UP_S) * TICK_HZ;
    client_watch(solo_client(game->solo), game->watched_seat);
    while (game->lead_ticks < -TICK_SLACK) {
        if (solo_world(game->solo)->state.over && game->desc.halt_when_over) {
            game->lead_ticks = 0;
            break;
        }
        for (int player = 1; player < MAX_LOCAL_PLAYERS; player++) {
            client_drive_player(solo_client(game->solo), player, game->commands[player]);
        }
        solo_step(game->solo, game->commands[0]);
        game->lead_ticks++;
    }
    client_read(solo_client(game->solo), &game->view);
}

static void advance_guest(Game *game) {
    guest_drive(game->guest, game->commands[0], game->watched_seat);
    for (int player = 1; player < MAX_LOCAL_PLAYERS; player++) {
        if (game_player_seat(game, player) >= 0) {
            guest_drive_player(game->guest, player, game->commands[player], game_player_seat(game, player));
        }
    }
    int events_heard = game->view.event_count;
    guest_read(game->guest, &game->view);
    if (game->view.playing && game->view.load == game->load) {
        recording_follow(game->recorder, &game->view, events_heard);
    }
    game->lead_ticks = fmin(fmax((game->view.shown_s - clock_now_s()) * TICK_HZ, -MAX_OVERRUN_TICKS), 1);
}

static void show_tick(Game *game, int32_t tick) {
    ClientView *view = &game->view;
    view->previous = playback_show(game->playback, tick - 1)->state;
    view->world = *playback_show(game->playback, tick);
    view->shown = view->world.state;
}

void game_seek(Game *game, double time_s) {
    const ReplayLabel *label = &game->replay->label;
    double ticks = fmin(fmax(time_s * TICK_HZ, label->first_tick), label->last_tick);
    int32_t tick = (int32_t)ceil(ticks - TICK_SLACK);
    show_tick(game, tick);
    game->lead_ticks = tick - ticks;
    game->events_taken = game->view.event_count;
    blend(game);
}

static void advance_playback(Game *game, double elapsed_s) {
    ClientView *view = &game->view;
    int32_t tick = view->shown.tick;
    game->lead_ticks -= fmin(elapsed_s, MAX_CATCH_UP_S) * TICK_HZ;
    for (; game->lead_ticks < -TICK_SLACK && tick < game->replay->label.last_tick; game->lead_ticks++) {
        const Events *events = &playback_show(game->playback, ++tick)->events;
        for (int i = 0; i < events->count; i++) {
            view->events[view->event_count++ % EVENT_LOG_SIZE] = events->items[i];
        }
    }
    game->lead_ticks = fmax(game->lead_ticks, 0);
    if (tick != view->shown.tick) {
        show_tick(game, tick);
    }
}

const Replay *game_replay(Game *game) {
    return recorder_replay(game->recorder);
}

void game_leave_recorder_to(Game *game, Recorder **heir) {
    game->heir = heir;
}

int game_advance(Game *game, double elapsed_s, Command command) {
    int32_t tick = game->view.shown.tick;
    game->commands[0] = command;
    if (game->guest) {
        advance_guest(game);
    } else if (game->playback) {
        advance_playback(game, elapsed_s);
    } else if (!game->paused) {
        advance_solo(game, elapsed_s);
    }
    blend(game);
    return game->view.shown.tick - tick;
}

void game_drive(Game *game, int player, Command command) {
    game->commands[player] = command;
}

bool game_is_shared(const Game *game) {
    return game->guest != NULL;
}

void game_tap(Game *game, int player, Command command, int ticks) {
    guest_tap_player(game->guest, player, command, ticks);
}

void game_set_paused(Game *game, bool paused) {
    game->paused = paused;
}

int game_seat(const Game *game) {
    return game->watched_seat;
}

int game_player_seat(const Game *game, int player) {
    const LocalPlayer *local = &game->view.locals[player];
    return local->present ? local->seat : -1;
}

void game_watch(Game *game, int seat) {
    game->watched_seat = wrap_int(seat, game->view.world.setup.seat_count);
}

int game_load_number(const Game *game) {
    return game->load;
}

const World *game_world(const Game *game) {
    assert(game->step == LOAD_READY);
    return &game->view.world;
}

const WorldState *game_shown(const Game *game) {
    return &game->shown;
}

float game_time_s(const Game *game) {
    return (float)((game->view.shown.tick - game->lead_ticks) / TICK_HZ);
}

// When nobody has taken them for a long time, the oldest events have made way.
bool game_next_event(Game *game, Event *event) {
    game->events_taken = max_int(game->events_taken, game->view.event_count - EVENT_LOG_SIZE);
    if (game->events_taken == game->view.event_count) {
        return false;
    }
    *event = game->view.events[game->events_taken++ % EVENT_LOG_SIZE];
    return true;
}

const Landscape *game_landscape(const Game *game) {
    return venue_landscape(game->venue);
}

Paints game_paints(void) {
    return (Paints){paint_palette, PAINT_COUNT};
}
