#pragma once

#include "view/modelled.h"
#include "view/tuning.h"

// Each part in its frequency's colour, and as solid as that is to the viewer.
void modelled_draw_court(const Modelled *modelled, Scene *scene, const Tuning *tuning);
