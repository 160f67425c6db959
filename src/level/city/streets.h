// The street plan: avenues that ring and leave a central plaza, with each quarter between them cut up by
// side streets and alleys in a direction of its own.
#pragma once

#include "level/city/city.h"

// Fills in the centre, ring, border, junctions and streets, and each block's outline and district. The first
// block is the central plaza.
void streets_lay_out(City *city);

// The name of the avenue that runs round the city halfway out.
enum { STREETS_MIDDLE_RING_NAME = 0 };
