// The automatic render scale: it lowers the scale until a frame rate is held, and raises it again when it
// can.
#pragma once

#include "core/base.h"

enum { SCALE_LOWEST = 30, SCALE_FULL = 100, SCALE_STEP = 5 }; // per cent
// With fewer than the first, a distant bend cannot be read. Behind a menu, a sharp picture matters more than
// a smooth one.
enum { FEWEST_LINES_DRIVING = 360, FEWEST_LINES_IN_MENUS = 720 };

typedef struct {
    int scale;
    // The frames that have not been judged yet.
    int frames;
    float total_s, longest_s;
    float good_s;     // for how long the rate has been held at this scale
    float patience_s; // and how long it must be, before a higher one is tried blindly
    int tried_from;   // the scale to go back to if this one fails; 0 once it has proved itself
} Governor;

Governor governor_at(int scale);
// The lowest scale that leaves so many of a window's lines.
int governor_scale_of(int lines, int window_lines);
// After one more frame. The scale changes at most twice a second, and stays at or above `lowest`.
Governor governor_after(Governor governor, float frame_s, float target_s, int lowest);
