#include "bot/cab_course.h"

#include "level/city/routes.h"

static const float run_in_m = 24;
static const float from_kerb_m = 1.9f;
static const float cut_share = 0.55f; // of a street's half width, by which a corner is cut
static const float widest_radius_m = 160, narrowing_slope = 0.2f;
static const float alley_share = 0.7f; // of the top speed

// Straight, up to the corner where the next begins.
typedef struct {
    vec2s end, direction;
    float length_m;
    StreetKind kind;
} Leg;

typedef struct {
    CabCourse *course;
    Nerve nerve;
    float owed_m; // to the next point
} Plotter;

static float half_width_m(const Leg *leg) {
    return street_plans[leg->kind].half_width_m;
}

static Leg leg_between(vec2s from, vec2s to, StreetKind kind) {
    return (Leg){to, glms_vec2_normalize(glms_vec2_sub(to, from)), glms_vec2_distance(from, to), kind};
}

static int find_legs(const City *city, vec2s from, vec2s heading, vec2s place, float turning_m,
                     Leg legs[WAY_MAX_JUNCTIONS + 1]) {
    StreetPlace start = routes_locate(city, from), end = routes_locate(city, place);
    const Street *first = &city->streets[start.street];
    Way way = routes_find(city, start, end, heading, turning_m);
    // It is better to turn round here than at the end of the street.
    int skipped =
        way.count > 1 && routes_street_between(city, way.junctions[0], way.junctions[1]) == start.street;
    bool onward = way.count > 0 ? way.junctions[skipped] == first->ends[1] : end.along_m > start.along_m;
    vec2s at = street_point(city, first, start.along_m + (onward ? -run_in_m : run_in_m), 0);
    int count = 0;
    for (int i = skipped; i < way.count; i++) {
        int street =
            i == skipped ? start.street : routes_street_between(city, way.junctions[i - 1], way.junctions[i]);
        legs[count] = leg_between(at, city->junctions[way.junctions[i]].at, city->streets[street].kind);
        at = legs[count++].end;
    }
    const Street *last = &city->streets[end.street];
    legs[count] = leg_between(at, street_point(city, last, end.along_m, 0), last->kind);
    return count + 1;
}

static float top_mps(const Plotter *plotter, const Leg *leg) {
    return plotter->nerve.top_mps * (leg->kind == STREET_ALLEY ? alley_share : 1);
}

// Returns whether a point is due before `length_m`, where a piece of the course ends.
static bool is_due(Plotter *plotter, float length_m) {
    if (plotter->owed_m < length_m && plotter->course->count < COURSE_MAX_POINTS) {
        return true;
    }
    plotter->owed_m -= length_m;
    return false;
}

static void add_point(Plotter *plotter, CoursePoint point) {
    plotter->course->points[plotter->course->count++] = point;
    plotter->owed_m += COURSE_STEP_M;
}

static void plot_straight(Plotter *plotter, const Leg *leg, float from_m, float to_m) {
    float room_m = half_width_m(leg) - from_kerb_m;
    while (is_due(plotter, to_m - from_m)) {
        add_point(plotter,
                  (CoursePoint){v2_along(leg->end, leg->direction, from_m + plotter->owed_m - leg->length_m),
                                leg->direction, room_m, room_m, top_mps(plotter, leg)});
    }
}

static void plot_corner(Plotter *plotter, const Leg *in, const Leg *out, float angle_rad, float radius_m,
                        float tangent_m) {
    float side = copysignf(1, angle_rad);
    vec2s inwards = glms_vec2_scale(v2_left(in->direction), side);
    vec2s centre = v2_along(v2_along(in->end, in->direction, -tangent_m), inwards, radius_m);
    float speed_mps = fminf(sqrtf(plotter->nerve.cornering_mps2 * radius_m), top_mps(plotter, out));
    while (is_due(plotter, radius_m * fabsf(angle_rad))) {
        vec2s turn = v2_heading(plotter->owed_m / radius_m);
        vec2s direction = v2_along(glms_vec2_scale(in->direction, turn.x), inwards, turn.y);
        vec2s at = v2_along(centre, v2_left(direction), -side * radius_m);
        vec2s out_of_corner = glms_vec2_sub(at, in->end);
        float inside_m = fmaxf(half_width_m(in) - side * glms_vec2_cross(in->direction, out_of_corner),
                               half_width_m(out) - side * glms_vec2_cross(out->direction, out_of_corner));
        inside_m = clamp(inside_m - from_kerb_m, 0, radius_m / 3);
        float outside_m = fminf(half_width_m(in), half_width_m(out)) - from_kerb_m;
        add_point(plotter, (CoursePoint){at, direction, side > 0 ? inside_m : outside_m,
                                         side > 0 ? outside_m : inside_m, speed_mps});
    }
}

// Whatever is coming is allowed for beforehand.
static void work_backwards(CabCourse *course, Nerve nerve) {
    for (int i = course->count - 2; i >= 0; i--) {
        CoursePoint *point = &course->points[i];
        point->left_m = fminf(point->left_m, point[1].left_m + narrowing_slope * COURSE_STEP_M);
        point->right_m = fminf(point->right_m, point[1].right_m + narrowing_slope * COURSE_STEP_M);
        point->speed_mps = fminf(point->speed_mps,
                                 sqrtf(square(point[1].speed_mps) + 2 * nerve.braking_mps2 * COURSE_STEP_M));
    }
}

void cab_course_plot(CabCourse *course, const City *city, vec2s from, vec2s heading, vec2s place,
                     float turning_m, Nerve nerve) {
    Leg legs[WAY_MAX_JUNCTIONS + 1];
    int count = find_legs(city, from, heading, place, turning_m, legs);
    Plotter plotter = {course, nerve, 0};
    course->count = 0;
    float begun_m = 0;
    for (const Leg *leg = legs; leg < legs + count - 1; leg++) {
        float angle_rad = portable_atan2(glms_vec2_cross(leg->direction, leg[1].direction),
                                         glms_vec2_dot(leg->direction, leg[1].direction));
        vec2s half = v2_heading(clamp(fabsf(angle_rad), 0.01f, 3) / 2);
        float cut_m = cut_share * (half_width_m(leg) + half_width_m(leg + 1)) / 2;
        float tangent_m = fminf(cut_m / fmaxf(1 - half.x, 1e-4f), widest_radius_m) * half.y / half.x;
        tangent_m = fmaxf(fminf(tangent_m, fminf(leg->length_m - begun_m, 0.55f * leg[1].length_m)), 0.01f);
        plot_straight(&plotter, leg, begun_m, leg->length_m - tangent_m);
        plot_corner(&plotter, leg, leg + 1, angle_rad, tangent_m * half.x / half.y, tangent_m);
        begun_m = tangent_m;
    }
    plot_straight(&plotter, &legs[count - 1], begun_m, legs[count - 1].length_m);
    course->arrives = course->count < COURSE_MAX_POINTS;
    course->points[course->count - 1].speed_mps = 0;
    work_backwards(course, nerve);
}

int cab_course_nearest(const CabCourse *course, vec2s at, int first, int last) {
    int nearest = clamp_int(first, 0, course->count - 1);
    for (int i = nearest + 1; i <= last && i < course->count; i++) {
        if (glms_vec2_distance2(course->points[i].at, at) <
            glms_vec2_distance2(course->points[nearest].at, at)) {
            nearest = i;
        }
    }
    return nearest;
}
