// The way that a cab means to take: down the middle of its streets, with the corners rounded.
#pragma once

#include "core/maths.h"

struct City;

enum { COURSE_MAX_POINTS = 200 };
#define COURSE_STEP_M 3.0f

// What a driver dares.
typedef struct {
    float top_mps, cornering_mps2, braking_mps2;
} Nerve;

typedef struct {
    vec2s at, direction;
    float left_m, right_m; // how far the cab's middle may be from it
    float speed_mps;
} CoursePoint;

typedef struct {
    CoursePoint points[COURSE_MAX_POINTS];
    int count;
    bool arrives; // its last point is beside the place; otherwise the way was too long to hold
} CabCourse;

// It starts some way behind `from`. Turning round at the start counts as `turning_m` more.
void cab_course_plot(CabCourse *course, const struct City *city, vec2s from, vec2s heading, vec2s place,
                     float turning_m, Nerve nerve);
// The nearest of the points from `first` to `last`, which may be out of range.
int cab_course_nearest(const CabCourse *course, vec2s at, int first, int last);

static inline float course_point_offset_m(const CoursePoint *point, vec2s at) {
    return glms_vec2_cross(point->direction, glms_vec2_sub(at, point->at));
}
