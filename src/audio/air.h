// Air in motion: the roar of a fire, and the rush past a moving listener.
#pragma once

#include "audio/space.h"

// Zero is silent.
typedef struct {
    Panner panner;
    Hiss roar, flames, crackle;
    Wander flicker;
} Fire;

Placement fire_place(const Listener *listener, vec3s position);
void fire_add(Fire *fire, Noise *noise, Placement placement, Bus *bus);

// Zero is silent.
typedef struct {
    float speed_mps;
    Hiss buffet[CHANNEL_COUNT], rush[CHANNEL_COUNT];
    Wander gusts[CHANNEL_COUNT];
} Wind;

void wind_add(Wind *wind, Noise *noise, float speed_mps, Bus *bus);
