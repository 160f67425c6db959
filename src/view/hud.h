// What a driver is told during a round.
#pragma once

#include "view/hud_notices.h"
#include "view/minimap.h"

typedef struct {
    int seat;
    Minimap map;
    Notices notices;
    float warning_s, finished_s; // how long each has been so
} Hud;

void hud_start(Hud *hud, const World *world, int seat);
void hud_hear(Hud *hud, const World *world, const Event *event);
void hud_advance(Hud *hud, const World *world, float dt_s);

// The part of the window whose corners it takes.
Rect hud_area(const Painter *painter);
// `race_s` is negative in the countdown. `reset_key` names the key that puts the car back on the road.
void hud_draw(const Hud *hud, Painter *painter, const World *world, const WorldState *shown, float race_s,
              const char *reset_key);
