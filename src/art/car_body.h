// Makes the meshes of a car's body from its design, in the design's own space.
#pragma once

#include "art/car_design.h"

// A body is split by material, and by what has to change colour or brightness on its own.
typedef enum {
    LAYER_PAINT,   // takes the instance's tint
    LAYER_STRIPES, // likewise
    LAYER_TRIM,    // the headlamps glow
    LAYER_TAIL_LAMPS,
    LAYER_REVERSE_LAMPS,
    LAYER_NEON, // glows in the tint
    LAYER_GLASS,
    LAYER_COUNT
} Layer;

typedef struct {
    Mesh layers[LAYER_COUNT];
    Mesh skins[SHELL_COUNT]; // the left half of each, with its openings cut
} CarBody;

CarBody car_body_build(const CarDesign *design, Chassis chassis, Detail detail, Arena *arena);

// The bare shape as one translucent shell that takes the tint and glows.
Mesh car_body_ghost(const CarBody *body, Arena *arena);

// A stripe colour that stands out on the paint.
Colour car_stripe_colour(Colour paint);
// The paint's hue at full brightness.
Colour car_neon_colour(Colour paint);
