// The HUD of a pod.
#pragma once

#include "view/camera/pod.h"
#include "view/hud/visor.h"

typedef struct {
    const Visor *visor;
    const World *world;
    const WorldState *shown;
    int seat;
    HudValues values;
    PodSight sight;
    Rect pane, area; // all of the picture, and the part whose corners it takes
} TagHud;

void hud_tag_draw(const TagHud *hud, Painter *painter, float race_s);
// Parts of that: the crosshair with what surrounds it, and the clock, the scores and the feed.
void hud_tag_draw_sight(const TagHud *hud, Painter *painter);
void hud_tag_draw_news(const TagHud *hud, Painter *painter);
