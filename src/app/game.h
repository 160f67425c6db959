// A round as the screens see it: loaded in the background, run by real time, and read between ticks.
// Nothing else in the window's code knows how a round is run.
#pragma once

#include "app/telemetry.h"
#include "app/venue.h"
#include "replay/recorder.h"
#include "session/guest.h"
#include "sim/mode.h"

typedef struct {
    const Track *track; // copied
    Venue *head_start;  // taken over, and used if it is for the same track; may be null
    Setup setup;
    bool autopilot;       // a bot drives each player's seat
    bool halt_when_over;  // otherwise the cars drive on behind the results
    bool unhurried;       // game_poll uploads it a slice at a time, so that no frame stalls
    Telemetry *telemetry; // borrowed; may be null
} GameDesc;

typedef struct Game Game;

// Starts loading on another thread, and returns at once.
Game *game_load(const GameDesc *desc, Renderer *renderer);
// The same for the round that a guest has been given, or null if it has none. The guest must outlive the
// game. Once the guest's `load` is no longer game_load_number, the game is over and should be freed.
Game *game_join(Guest *guest, Renderer *renderer);
int game_load_number(const Game *game);
// The same for a round that is played back. Borrows the replay.
Game *game_play_back(const Replay *replay, Renderer *renderer);
// May be called at any time, and with null.
void game_free(Game *game);

// From 0 to 1.
float game_progress(const Game *game);
// Whether it has loaded. The functions after these two need that.
bool game_poll(Game *game);
void game_wait(Game *game);

// Runs the ticks that `elapsed_s` of real time calls for, with the first player's `command`. Returns how
// many.
int game_advance(Game *game, double elapsed_s, Command command);
// The command of one of the other local players, for every game_advance from now on.
void game_drive(Game *game, int player, Command command);
// Whether it is a guest's, whose ticks run by themselves: game_advance then only sets the command.
bool game_is_shared(const Game *game);
// For a guest: `command` stands in for the next few ticks.
void game_tap(Game *game, int player, Command command, int ticks);
// Pausing and restarting are only for solo play.
void game_set_paused(Game *game, bool paused);
// Back to the grid, on the same track.
void game_restart(Game *game);

// The round so far, until the game is next advanced, restarted or freed: replay_copy keeps it for longer.
// Not for a game that is played back.
const Replay *game_replay(Game *game);
// When the game is freed, its recorder takes the place of `*heir`, which is freed.
void game_leave_recorder_to(Game *game, Recorder **heir);
// For a game that is played back: moves to a time since the green light, and drops the events on the way.
void game_seek(Game *game, double time_s);

// The seat that is being watched: at first the player's own, or seat 0 for a spectator.
int game_seat(const Game *game);
void game_watch(Game *game, int seat);
// A local player's own, or -1 if they have no car in this round.
int game_player_seat(const Game *game, int player);
// As of the latest tick.
const World *game_world(const Game *game);
// The state to draw, and the time since the green light that it stands for.
const WorldState *game_shown(const Game *game);
float game_time_s(const Game *game);
// Takes the oldest event that has not been taken.
bool game_next_event(Game *game, Event *event);
const Landscape *game_landscape(const Game *game);

// The paints that a player may choose from, as 0xRRGGBB.
typedef struct {
    const uint32_t *colours;
    int count;
} Paints;

Paints game_paints(void);
