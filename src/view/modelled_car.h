#pragma once

#include "view/garage_car.h"
#include "view/modelled.h"

// In place of the body and wheels of a car of that size. It keeps its own proportions.
void modelled_draw_car(const Modelled *modelled, Scene *scene, const CarSpec *spec, const CarLook *look);
