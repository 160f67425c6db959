// A notice at the top of the window, which goes by itself once there has been time to read it.
#pragma once

#include "core/error.h"
#include "ui/style.h"

// Zero is none.
typedef struct {
    Error words;
    bool alert;
    float age_s;
} Toast;

// Over everything else, once a frame.
void toast_draw(Toast *toast, Painter *painter, float elapsed_s);
