// Every change that can be made to a draft. Each leaves numbers that a track file can hold, the heights that
// are not pinned on the ground, and the obstacles on the road.
#pragma once

#include "editor/curve.h"
#include "editor/draft.h"

// These return what they added, or no part if the track is full.
// Lengthens an open road at its end, or at its start.
Part edit_extend(Draft *draft, vec2s at, bool at_start);
// The road keeps its shape.
Part edit_insert(Draft *draft, CurvePlace place);
Part edit_place_obstacle(Draft *draft, ObstacleKind kind, vec2s at);

// A handle swings its opposite round with it, so that the road has no kink.
void edit_move(Draft *draft, Part part, vec2s to);
// A handle stands for its point. A loop that is left with two points opens.
void edit_remove(Draft *draft, Part part);

void edit_width(Draft *draft, int point, float width_m);
void edit_bank(Draft *draft, int point, float bank_rad);
// Pinned points within `reach_m` along the road go part of the way with it, to make a hill and not a spike.
void edit_height(Draft *draft, int point, float height_m, float reach_m);
// Hands `pins` of a point back to the editor.
void edit_unpin(Draft *draft, int point, int pins);

// A road with too few points for a loop stays open.
void edit_close(Draft *draft, bool closed);
// Moves the start line of a loop.
void edit_start_at(Draft *draft, int point);
// A loop keeps its start line. Returns the new index of `point`.
int edit_reverse(Draft *draft, int point);
void edit_theme(Draft *draft, Theme theme);

// Stands every obstacle on what is under it now.
void edit_stand_obstacles(Draft *draft);
