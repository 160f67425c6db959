// The lanterns along both sides of the road: they count the start down, then show the way round.
#pragma once

#include "art/theme_art.h"
#include "level/level.h"
#include "view/shelf.h"

typedef struct {
    Pose pose; // of the post's foot
    vec3s flame;
    float distance_m;
    Side side;
} Lantern;

// A string of small lanterns over a straight. It glows with the rest, but is not a light.
typedef struct {
    Pose pose;
    float stretch, distance_m;
} Garland;

typedef struct {
    Lantern *items;
    int count;
    Garland *garlands;
    int garland_count;
    LanternArt art;
    Palette flags;
    float wavelength_m; // a whole number of waves fits a lap
    const Shelved *fine, *coarse, *flag, *garland;
} Lanterns;

typedef struct {
    Colour colour;
    float brightness; // about 1
} Flame;

Lanterns lanterns_create(const Level *level, const ThemeArt *art, Shelf *shelf);
// `gloomy` lights those that are dark on a fine day.
void lanterns_draw(const Lanterns *lanterns, Scene *scene, float detail, bool gloomy, float race_s);

// What a lantern at `distance_m` along the road shows.
Flame lanterns_flame(const Lanterns *lanterns, float distance_m, float race_s);
// Red from -3 s, orange from -2, yellow from -1 and green from 0.
Flame start_signal(float race_s);
