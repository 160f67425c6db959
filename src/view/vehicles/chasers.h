// The light bars of a pursuit's chasers. The garage draws the cars under them.
#pragma once

#include "render/renderer.h"
#include "sim/world.h"

#define CHASER_PAINT 0x14161c
#define CHASER_RED 0xff2a30
#define CHASER_BLUE 0x2f6bff

typedef struct {
    Renderer *renderer;
    MeshId frame, lens;
} LightBars;

LightBars light_bars_create(Renderer *renderer);
void light_bars_free(LightBars *bars);
void light_bars_draw(const LightBars *bars, Scene *scene, const World *world, const WorldState *shown);

// How bright the red lamp (side 0) or the blue one is, from 0 to 1. For a steady taste neither flashes.
float light_bar_flash(Taste taste, int side, float time_s);
