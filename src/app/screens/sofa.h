// Where the people in front of the window join, each with a device of their own, and choose their cars.
#pragma once

#include "app/app.h"

extern const Screen sofa_screen;

// It leads to `goes_on_to` when everybody is ready, and to `goes_back_to` if they give up.
void sofa_open(App *app, const Screen *goes_on_to, const Screen *goes_back_to);
