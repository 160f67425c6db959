// The large messages in the middle of the HUD. Each leaves the painter's layer changed.
#pragma once

#include "sim/medal.h"
#include "sim/mode.h"
#include "ui/style.h"

// For how long they show.
#define CARD_GO_S 0.9f
#define CARD_AWARD_S 4.0f

// What the last lap was worth, against the clock.
typedef struct {
    int32_t lap_ms, gap_ms; // the gap is against the best before it, or EVENT_NO_GAP
    bool record;
    float age_s;
} Award;

// `top` is the middle of a card's upper edge.
void card_countdown(Painter *painter, vec2s top, float race_s);
void card_warning(Painter *painter, vec2s centre, Warning warning, float age_s, const char *reset_key);
// For a record, with laps still to drive.
void card_award(Painter *painter, vec2s top, const Award *award, const Medals *medals);
// The end of a race, and of a round against the clock.
void card_finish(Painter *painter, vec2s centre, HudValues values, float age_s);
void card_result(Painter *painter, vec2s centre, const char *outcome, HudValues values, const Award *award,
                 const Medals *medals, float age_s);
