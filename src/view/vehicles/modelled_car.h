#pragma once

#include "view/modelled.h"
#include "view/vehicles/garage_car.h"

// In place of the body and wheels of a car of that size. It keeps its own proportions.
void modelled_draw_car(const Modelled *modelled, Scene *scene, const CarSpec *spec, const CarLook *look);
