// A two-handled cup on a plinth, drawn at any size.
#pragma once

#include "sim/medal.h"
#include "ui/painter.h"

// `foot` is the middle of its lower edge. MEDAL_NONE is the shadow of one that has yet to be won. The plinth
// bears the place that it stands for, where that is large enough to read.
void trophy_draw(Painter *painter, vec2s foot, float height, Medal medal);
// Stars that wink on one.
void trophy_sparkle(Painter *painter, vec2s foot, float height, float age_s);
// Paper that falls through the whole window, from `age_s` 0 on.
void trophy_confetti(Painter *painter, float age_s);
