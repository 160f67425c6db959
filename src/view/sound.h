// What is heard of a round: its state as a soundscape, and its events as cues.
#pragma once

#include "audio/mixer.h"
#include "render/scene.h"
#include "sim/world.h"

// What a car has lately touched. Both fade.
typedef struct {
    float scrape;  // 0 to 1
    float hit_mps; // a softer hit than this is part of the same crash
} Contact;

// All that is carried from frame to frame. Zero is the start of a round.
typedef struct {
    Contact contacts[MAX_SEATS];
    vec3s camera_position, camera_velocity;
} Hearing;

// Ages the contacts, and measures how the camera has moved in `dt_s`.
void hearing_advance(Hearing *hearing, Camera camera, float dt_s);
// Plays the sound of something that has happened in the world, whoever it happened to.
void hearing_hear(Hearing *hearing, const Event *event, Mixer *mixer);
// Plays the signal, if there is one, that tells the driver in `seat` of the event.
void sound_signal(const World *world, int seat, const Event *event, Mixer *mixer);

// Fills in the listener, the cars and the surroundings, for a camera that is watching `seat`.
void hearing_describe(const Hearing *hearing, const World *world, const WorldState *shown, Camera camera,
                      int seat, Soundscape *scape);
