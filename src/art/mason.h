// The parts that buildings are made of. A wall's own space has x out of it, y to the right and z up.
#pragma once

#include "art/builder.h"
#include "art/lod.h"
#include "art/theme_art.h"

// Walls go on this far below the floor, to find the ground.
#define FOUNDATION_M 6.0f

typedef struct {
    Builder builder;
    Builder *rooms; // takes the panes of rooms that are lit in bad weather; needed only for windows
    const TownArt *art;
    Lod lod;
} Mason;

typedef enum { STUFF_BRICK, STUFF_STONE, STUFF_SLATE, STUFF_COPPER, STUFF_TIMBER, STUFF_METAL } Stuff;

// Sets the brush. Brick takes the instance's tint.
void mason_use(Mason *mason, Stuff stuff);

typedef enum {
    GLAZING_NONE,
    GLAZING_SASH,
    GLAZING_ARCHED,
    GLAZING_RIBBON,
    GLAZING_CURTAIN,
    GLAZING_SHUTTERED
} Glazing;

// Four walls with rows of windows, and a flat top.
typedef struct {
    vec3s floor; // its middle
    vec2s size;
    int storeys;
    float storey_m;
    Stuff stuff;
    Glazing glazing;
} Wing;
// Returns the height of its top.
float mason_wing(Mason *mason, Wing wing);

// A slab that stands on `floor`.
void mason_slab(Mason *mason, Stuff stuff, vec3s floor, vec3s size);

// The ridge runs along y, and stops `hip_m` short of each end. With 0 the ends are gables of `gable`.
typedef struct {
    vec3s eaves; // the middle of its base
    vec2s size;
    float rise_m, hip_m, overhang_m;
    Stuff stuff, gable;
    bool crosswise; // turned so that the ridge runs along x; `size` turns with it
} Roof;
void mason_roof(Mason *mason, Roof roof);

// Flat shapes on a wall, `out_m` proud of it, with the current brush. `foot` is the middle of the lower edge.
void mason_panel(Mason *mason, vec2s foot, vec2s size, float out_m);
void mason_arched_panel(Mason *mason, vec2s foot, vec2s size, float out_m);
// An arched door in a stone surround, on the wall that faces along x.
void mason_door(Mason *mason, vec3s threshold, vec2s size);
// A banner in the theme's colours that hangs from `top` on the wall that faces along x.
void mason_banner(Mason *mason, vec3s top, float length_m);
