// The solids that are fixed to a body: wings, mirrors, lamps, seats and the like.
#pragma once

#include "art/builder.h"
#include "art/car_design.h"

void car_part_add(Builder *builder, const Part *part, Detail detail);
