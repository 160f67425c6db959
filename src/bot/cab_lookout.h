// Where across the street a cab should be, and how fast it may go there, with everybody else about.
#pragma once

#include "bot/cab_course.h"
#include "sim/world.h"

typedef struct {
    float offset_m; // to the left of the course
    float speed_mps;
} Gap;

// `here` is the cab's point of the course. It leans to the offset that it would like, and the one it had.
Gap cab_lookout(const World *world, int seat, const CabCourse *course, int here, float liked_m, float had_m);
