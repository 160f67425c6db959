// The triangles that pods and lasers meet.
#pragma once

#include "level/court/court.h"

// The outside of one frequency's pieces. Where square pieces touch there is no face, and so no hidden edge.
CourtMesh hull_of(const Court *court, Frequency frequency, Arena *arena);
