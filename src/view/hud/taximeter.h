// The HUD of a game that is played for a score: the takings, the clock, the fare and what has just been
// earned.
#pragma once

#include "audio/cues.h"
#include "ui/style.h"
#include "view/hud/guide.h"

#define TAXIMETER_WIDTH 216.0f
enum { TAXIMETER_MAX_TIPS = 3 };

// Something that has happened, and is shown for a while.
typedef struct {
    Event event;
    float left_s; // 0 once it has gone
} Flash;

// Zero is the start of a round.
typedef struct {
    Flash news;                     // how the last fare ended
    Flash tips[TAXIMETER_MAX_TIPS]; // the newest first
    float shown_score;              // it counts up to the real one
    bool running;
    int hurry_s; // the whole seconds on the more urgent clock
} Taximeter;

// Both return a sound to play, or CUE_COUNT. The event is the driver's own.
Cue taximeter_hear(Taximeter *meter, const Event *event);
Cue taximeter_advance(Taximeter *meter, const World *world, HudValues values, float dt_s);

// Downwards: the clock and the score, then the fare's meter and as many of its tips as fit.
void taximeter_draw(const Taximeter *meter, Painter *painter, Rect room, const World *world,
                    HudValues values);
// Where the driver is bound, how far that is and how long they have. `top` is the middle of its upper edge.
void taximeter_draw_errand(Painter *painter, vec2s top, const City *city, HudValues values,
                           const Guide *guide);
// These two leave the painter's layer changed.
void taximeter_draw_news(const Taximeter *meter, Painter *painter, vec2s centre);
void taximeter_draw_finish(Painter *painter, vec2s centre, const Mode *mode, HudValues values, float age_s);
