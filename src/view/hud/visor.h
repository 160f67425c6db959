// What a pod's pilot has lately seen and felt, and how that colours their picture.
#pragma once

#include "render/scene.h"
#include "sim/mode.h"
#include "ui/style.h"

enum { VISOR_FEED_LINES = 5, VISOR_WOUNDS = 4 };
#define VISOR_FEED_S 6.0f

typedef struct {
    int killer, victim;
    Frequency frequency;
    bool fell;
    float left_s;
} FeedLine;

typedef struct {
    vec3s from;
    float strength; // fades from 1
} Wound;

// Zero is the start of a round.
typedef struct {
    // Its owner sets these at any time.
    Frequency wish; // what the player has asked to shift to; white for nothing
    bool shows_scores;

    FeedLine feed[VISOR_FEED_LINES]; // the newest first
    Wound wounds[VISOR_WOUNDS];      // likewise
    int victim;                      // the last
    float hit, kill, shift;          // each fades from 1 after the pilot's own
    float pain;                      // follows the wounds, slowly enough never to flash
    float drained;                   // the health that the bar still shows as just lost, in all
} Visor;

void visor_hear(Visor *visor, int seat, const Event *event);
void visor_advance(Visor *visor, const Pod *pod, float dt_s);

// How black a death has made the picture, from 0 to 1.
float visor_blackness(const Pod *pod);
// The tint of its frequency, the vignette and the fade, over a pane.
void visor_draw_veils(const Visor *visor, Painter *painter, Rect pane, const Pod *pod, Camera camera);
// The direction of a place in the picture, as an angle clockwise from the right; up is straight ahead.
float visor_bearing_rad(Camera camera, vec3s place);
// A bit for each other pod whose name `seat` may see from `eye`: not through a wall that is solid for it.
uint32_t visor_named_seats(const World *world, const WorldState *shown, int seat, vec3s eye);
