// A pursuit's part of the HUD.
#pragma once

#include "sim/mode.h"
#include "ui/style.h"

#define DAMAGE_GAUGE_HEIGHT 50.0f

void damage_draw_gauge(Painter *painter, Rect rect, int32_t damage);
// How near the seat's chasers are, and where round its car. Nothing while all are far away.
void damage_draw_chasers(Painter *painter, vec2s centre, const WorldState *shown, int seat, float race_s);
// In place of the card for a finish. Leaves the painter's layer changed.
void damage_draw_wrecked(Painter *painter, vec2s centre, HudValues values, float age_s);
