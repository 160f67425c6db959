// All that goes on sounding, as the game describes it to the mixer once a frame. Zero is silence.
#pragma once

#include "audio/ambience.h"
#include "audio/engine.h"
#include "audio/friction.h"

enum { SOUND_MAX_CARS = 32, SOUND_MAX_FIRES = 32, SOUND_MAX_MODELS = 16 };

typedef enum {
    VOLUME_MASTER,
    VOLUME_ENGINES,
    VOLUME_EFFECTS,
    VOLUME_AMBIENCE,
    VOLUME_MUSIC,
    VOLUME_COUNT
} Volume;

typedef struct {
    bool present;
    int model;
    Source source;
    EngineControls engine;
    FrictionControls friction;
} CarSound;

typedef struct {
    float hz; // of the lower of its two notes; 0 is silent
    Source source;
} HornSound;

typedef struct {
    bool present;
    Source source;
} SirenSound;

typedef struct {
    float volumes[VOLUME_COUNT]; // positions of sliders, 0 to 1: half way is 12 dB down
    float music_energy;          // 0 in menus, 1 in a race
    float world_gain;            // of all but the music and the signals

    Listener listener;
    CarSound cars[SOUND_MAX_CARS]; // a car must keep its place here
    HornSound horn;                // the nearest that is sounding
    SirenSound siren;              // likewise
    vec3s fires[SOUND_MAX_FIRES];
    int fire_count;
    Surroundings surroundings;
} Soundscape;
