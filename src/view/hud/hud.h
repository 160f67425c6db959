// What a driver is told during a round.
#pragma once

#include "audio/cues.h"
#include "view/hud/cards.h"
#include "view/hud/dial.h"
#include "view/hud/minimap.h"
#include "view/hud/notices.h"
#include "view/hud/signs.h"
#include "view/hud/split.h"
#include "view/hud/tag.h"
#include "view/hud/taximeter.h"

// How the player wants it. Zero fills the window.
typedef struct {
    Rect pane;               // its part of the window, in the painter's units
    const char *restart_key; // null where the round cannot be restarted
    PodSight sight;          // for a pod
    const char *item_key;    // null for an onlooker
} HudLook;

// Its owner sets `look` and `medals` at any time after hud_start, which clears them.
typedef struct {
    HudLook look;
    Medals medals;

    int seat;
    Split split;
    Signs signs;
    Award award;
    Cue cue; // CUE_COUNT for none
    Minimap map;
    Guide guide;
    Taximeter meter;
    Visor visor;
    Notices notices;
    float warning_s, finished_s, stalled_s; // how long each has been so
} Hud;

void hud_start(Hud *hud, const World *world, int seat);
// Gives it a stored lap to beat, which it copies unless it knows of a better one.
void hud_set_record(Hud *hud, const LapTrace *record);
void hud_hear(Hud *hud, const World *world, const Event *event);
void hud_advance(Hud *hud, const World *world, float dt_s);
// The sound of what has appeared since the last call, or CUE_COUNT for none.
Cue hud_take_cue(Hud *hud);

// The part of the window whose corners it takes, when it has the whole.
Rect hud_area(const Painter *painter);
// `race_s` is negative in the countdown. `reset_key` names the key that puts the car back on the road.
void hud_draw(const Hud *hud, Painter *painter, const World *world, const WorldState *shown, float race_s,
              const char *reset_key);
