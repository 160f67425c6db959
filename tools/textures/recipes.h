// What each texture looks like.
#pragma once

#include "core/mesh.h"

// One point of a material. Zero leaves a mesh's own look as it is.
typedef struct {
    float shade;       // from -1 for black to 1 for twice as bright
    float warmth;      // towards yellow, or below 0 towards blue
    float height;      // in widths of the texture
    float gloss, glow; // from -1 to 1
    float cut;         // from 0 for solid to 1 for a hole; the outline is at one half
} Sample;

// `place` is from 0 to 1, with y upwards.
typedef Sample (*Recipe)(vec2s place);

Sample recipe_brick(vec2s place);
Sample recipe_ashlar(vec2s place);
Sample recipe_slate(vec2s place);
Sample recipe_planks(vec2s place);
Sample recipe_pane(vec2s place);
Sample recipe_rock(vec2s place);
Sample recipe_grass(vec2s place);
Sample recipe_sand(vec2s place);
Sample recipe_snow(vec2s place);
Sample recipe_asphalt(vec2s place);
Sample recipe_gravel(vec2s place);
Sample recipe_water(vec2s place);
Sample recipe_tuft(vec2s place);
Sample recipe_fern(vec2s place);
Sample recipe_sprig(vec2s place);

enum { CLOUDS_WIDTH = 2048, CLOUDS_HEIGHT = 256 };

// Paints cumulus all round the horizon, the top row first. Red is how far a point faces to the right, green
// how much of the sky it sees, and blue how far it lies within the outline.
void clouds_paint(Colour *texels);

enum { ICON_SIZE = 256 };

// The top row first.
void icon_paint(Colour *texels);
