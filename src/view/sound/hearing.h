// What is heard of a round: its state as a soundscape, and its events as cues.
#pragma once

#include "audio/mixer.h"
#include "render/scene.h"
#include "sim/world.h"
#include "view/sound/item_sounds.h"

// What a car has lately touched.
typedef struct {
    bool touched;  // in this frame
    float scrape;  // 0 to 1
    float hit_mps; // a softer hit than this is part of the same crash
} Contact;

enum { HEARING_MAX_SHOTS = 16 };

// All that is carried from frame to frame. Zero is the start of a round.
typedef struct {
    Contact contacts[MAX_SEATS];
    ItemEars items;
    vec3s camera_position, camera_velocity;
    Shot shots[HEARING_MAX_SHOTS]; // for whoever plays them to empty; past the limit they are dropped
    int shot_count;
} Hearing;

// After a frame's events: ages the contacts, and measures how the camera has moved in `dt_s`.
void hearing_follow(Hearing *hearing, Camera camera, float dt_s);
// Adds a shot for a crash, whoever had it, or for a signal to the driver in `seat`.
void hearing_hear(Hearing *hearing, const World *world, int seat, const Event *event);
// Adds shots for what items have done since the last call.
void hearing_hear_items(Hearing *hearing, const WorldState *shown, int seat);
// Adds a shot for a signal that no event stands for. CUE_COUNT is none.
void hearing_signal(Hearing *hearing, Cue cue);

// Fills in the listener, the cars and the surroundings, for a camera that is watching `seat`.
void hearing_describe(const Hearing *hearing, const World *world, const WorldState *shown, Camera camera,
                      int seat, Soundscape *scape);
