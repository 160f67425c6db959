// A game being watched: the camera and the HUD that follow one of its seats.
#pragma once

#include "app/display.h"
#include "app/game.h"
#include "app/ghosts.h"
#include "view/hud.h"
#include "view/sound.h"

typedef struct {
    Game *game; // owned; null for none
    bool started;
    // Borrowed, and null for none. They may be changed between frames, and set off with each lap of the
    // watched seat. One that was set on another track is left out.
    const Ghost *ghosts[GHOST_COUNT];
    int32_t ghosts_told_ms[GHOST_COUNT]; // the times of those that the HUD knows of
    uint64_t fingerprint;                // of the track
    CameraRig rig;
    Camera camera;
    Drift drift;
    Hud hud;
    Hearing hearing;
    Effects *effects;         // owned
    float hit_mps[MAX_SEATS]; // the hardest impact of each car in the last stage_follow
    float undrawn_s;          // game time that no picture has shown yet
    float unheard_s;          // and that the mixer has not been told of
} Stage;

// Once the game has loaded, and again after a restart.
void stage_start(Stage *stage, CameraKind camera);
// Turns to another seat.
void stage_watch(Stage *stage, int seat);
// After a game_seek: forgets the smoke, the marks and the notices of another time.
void stage_jump(Stage *stage);
// Frees the game.
void stage_clear(Stage *stage);

// Catches up with a game that has been advanced by `dt_s`.
void stage_follow(Stage *stage, float dt_s);
void stage_draw_scene(Stage *stage, Display *display);
void stage_draw_hud(const Stage *stage, Painter *painter, const char *reset_key);
