// How records and medals look, wherever they are shown.
#pragma once

#include "app/app.h"

// The board of the course as it would be raced, or null if it has none.
const Board *record_board(App *app, const Course *course, Contest contest);

// "Race, 3 laps", "Rally" or "Hover taxi, 5 min".
Phrase record_contest_name(const Contest *contest);
// A time, or a score.
Phrase record_value(const Board *board, int index);
// It fits within `radius`, ribbon and all. Nothing for MEDAL_NONE.
void record_draw_medal(Painter *painter, vec2s centre, float radius, Medal medal);
// The best of a board with its medal, ending at `right`.
void record_draw_best(Painter *painter, vec2s right, float size, Colour colour, const Board *board);
// All of a board's places. The one of `own_rank`, if that is not 0, stands out.
void record_draw_board(Painter *painter, Rect rect, const Board *board, int own_rank);

// The rank and the gap of the player's run, in a line, if it was filed.
void record_draw_verdict(Painter *painter, vec2s at, float size, const Verdict *verdict);
