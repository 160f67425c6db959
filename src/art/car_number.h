// Race numbers.
#pragma once

#include "art/car_body.h"

// A number from 0 to 99, in every place that the design has for one, fitted to the body's curves.
Mesh car_number_build(const CarDesign *design, const CarBody *body, int number, Arena *arena);
