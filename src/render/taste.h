// How the player likes to see things. It changes the picture only, never the game.
#pragma once

#include "core/base.h"

// Zero is how the game is drawn for a screenshot.
typedef struct {
    float render_scale; // of the scene's width and height, up to 1; zero is 1 too
    float widening_rad; // added to the vertical field of view of the cameras that are driven from
    float shake;        // from 0 to 1
    bool steady;        // nothing may flash, flicker or pulse
    bool colour_safe;   // nothing may rest on telling red from green, or blue from yellow
    bool imperial;
} Taste;
