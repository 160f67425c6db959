// Laser beams with their sparks, and the bursts of pods. Each follows from its event and its age alone, so a
// moment looks the same at any frame rate.
#pragma once

#include "view/vehicles/pods.h"

enum { MAX_FLARES = 128 };

typedef struct {
    Event event;
    Frequency frequency;
    float born_s;
} Flare;

// The latest. Zero is none.
typedef struct {
    Flare flares[MAX_FLARES];
    int count;
} Beams;

void beams_hear(Beams *beams, const World *world, const Event *event, float race_s);
// As of the scene's time, for its camera. `pilot` is the seat whose pod that is in, or -1.
void beams_draw(const Beams *beams, const PodModels *models, Scene *scene, int pilot, const Tuning *tuning);
