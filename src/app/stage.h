// A game being watched: for each player in front of the window, a camera and a HUD that follow one seat.
#pragma once

#include "app/display.h"
#include "app/game.h"
#include "app/ghosts.h"
#include "app/panes.h"
#include "view/camera/shake.h"
#include "view/hud/hud.h"
#include "view/sound/hearing.h"

typedef struct {
    int player; // the local one who looks at it
    // Borrowed, and null for none. They may be changed between frames, and set off with each lap of the
    // watched seat. One that was set on another track is left out.
    const Ghost *ghosts[GHOST_COUNT];
    int32_t ghosts_told_ms[GHOST_COUNT]; // the times of those that the HUD knows of
    CameraRig rig;
    Shake shake;
    Camera camera;
    Drift drift;
    Hud hud;
    Hearing hearing;
} Pane;

typedef struct {
    Game *game; // owned; null for none
    bool started;
    uint64_t fingerprint; // of the track
    Taste taste;          // for the cameras; its owner may set it at any time
    Pane panes[MAX_PANES];
    int pane_count;
    const Pane *enlarged; // one of them, that has the whole window for now; or null
    Effects *effects;     // owned
    Beams beams;
    float hit_mps[MAX_SEATS]; // the hardest impact of each car in the last stage_follow
    float undrawn_s;          // game time that no picture has shown yet
    float unheard_s;          // and that the mixer has not been told of
} Stage;

typedef struct {
    int player, seat;
    CameraKind camera;
} PaneDesc;

// Once the game has loaded, and again after a restart.
void stage_start_panes(Stage *stage, const PaneDesc *panes, int count);
// The same with one pane, on the game's watched seat.
void stage_start(Stage *stage, CameraKind camera);
// Turns the first pane to another seat.
void stage_watch(Stage *stage, int seat);
// After a game_seek: forgets the smoke, the marks and the notices of another time.
void stage_jump(Stage *stage);
// Frees the game.
void stage_clear(Stage *stage);

// Catches up with a game that has been advanced by `dt_s`.
void stage_follow(Stage *stage, float dt_s);
// Every pane, and what lies between them.
void stage_draw_scene(Stage *stage, Display *display);

// Whether the window shows more than one pane.
bool stage_is_split(const Stage *stage);
// A pane's part of the window, in the painter's units.
Rect stage_pane_rect(const Stage *stage, const Pane *pane, const Painter *painter);
// A pane's HUD, and the names over the other people's cars.
void stage_draw_pane_hud(const Stage *stage, const Pane *pane, Painter *painter, const char *reset_key);
// The same for every pane.
void stage_draw_hud(const Stage *stage, Painter *painter, const char *reset_key);
