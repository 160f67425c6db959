// What the replay viewer's files share.
#pragma once

#include "app/screens/cinema.h"

// After the CameraKinds.
enum { CINEMA_DIRECTOR = CAMERA_KIND_COUNT, CINEMA_ORBIT, CINEMA_CAMERA_COUNT };

typedef struct Cinema {
    Arena arena;
    Replay *replay; // owned
    Minimap map;    // for while it loads
    Stage stage;
    const Screen *back;
    bool is_new, saved; // a round that has just been played is not yet in a file

    bool paused;
    int speed;      // an index; see cinema_speed
    bool reversing; // it last moved backwards
    int camera;
    Orbit orbit;

    bool hidden;   // the interface, by the player's wish
    bool dragging; // along the timeline
    float age_s;
    float idle_s; // since the player last did anything
} Cinema;

// Negative is backwards.
float cinema_speed(const Cinema *cinema);
// One step up or down the speeds, which go through slow motion into reverse.
void cinema_change_speed(Cinema *cinema, int step);
void cinema_toggle_pause(Cinema *cinema);
// Pauses, and moves by whole ticks.
void cinema_step(Cinema *cinema, int ticks);
// To a time since the green light.
void cinema_seek(Cinema *cinema, double time_s);
void cinema_change_car(Cinema *cinema, int step);
void cinema_change_camera(Cinema *cinema, int step);

// The Screen's, once the replay has loaded.
void cinema_run_controls(App *app);

// Among the player's replays. Says how it went.
bool cinema_save(App *app, const Replay *replay);
