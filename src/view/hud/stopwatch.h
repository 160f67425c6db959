// The HUD against the clock: the running time, the times to beat, the live split and the stage's progress.
#pragma once

#include "sim/medal.h"
#include "ui/style.h"
#include "view/hud/dial.h"
#include "view/hud/split.h"

#define SPLIT_HEIGHT 50.0f

// A disc with ribbons, with the place that it stands for: 1 for gold.
void medal_draw(Painter *painter, vec2s centre, float radius, Medal medal);
Colour medal_colour(Taste taste, Medal medal);

// A caption at the left of the row, and a time at its right.
void stopwatch_draw_time(Painter *painter, Rect row, const char *caption, int32_t ms, Colour colour);
// `corner` is its top right. `best_ms` is 0 if there is no lap yet. Returns the panel's lower edge.
float stopwatch_draw(Painter *painter, vec2s corner, const char *title, HudValues values, int32_t best_ms,
                     const Medals *medals);
// `top` is the middle of its upper edge.
void stopwatch_draw_split(Painter *painter, vec2s top, const Split *split);
// The run from start to finish, with its surfaces, its gates and every car.
void stopwatch_draw_progress(Painter *painter, Rect rect, const World *world, int seat);
