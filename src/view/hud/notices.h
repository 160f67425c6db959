// The short messages at the top of the HUD: checkpoints, laps and overtakes.
#pragma once

#include "sim/world.h"
#include "ui/style.h"

enum { MAX_NOTICES = 3 };
#define NOTICE_S 2.8f

typedef struct {
    EventType about;
    Phrase caption, value, gap;
    bool gained; // the gap is in the driver's favour
    float age_s;
} Notice;

// Zero is none. The newest is first.
typedef struct {
    Notice items[MAX_NOTICES];
    int count;
} Notices;

// Posts a notice if the event deserves one. It replaces an older one of its kind.
void notices_hear(Notices *notices, const World *world, const Event *event);
void notices_advance(Notices *notices, float dt_s);
// Downwards from `top`, which is on the first one's upper edge.
void notices_draw(const Notices *notices, Painter *painter, vec2s top, Align align);
