#include "bot/cab_lookout.h"

#include "sim/traffic_footprint.h"

enum { LINES = 17 };

static const float line_gap_m = 1;
static const float look_m = 16, look_s = 2.2f, foresight_s = 2.5f;
static const float oncoming_m = 40; // how much further off a vehicle may be, and still be met
static const float pulling_mps2 = 6, braking_mps2 = 7;
static const float swerve_mps = 5, swerve_slope = 0.9f, swerve_lag_s = 0.15f;
static const float close_margin_m = 0.1f, far_margin_m = 0.8f, stand_off_m = 3.5f;
// In metres a second, for each metre.
static const float unliked_cost = 0.45f, change_cost = 0.3f;

// A moment of the drive along the course, at the speed that the cab would have with nobody about.
typedef struct {
    const CoursePoint *point;
    float distance_m, time_s;
} Forecast;

static float line_offset_m(int line) {
    return line_gap_m * (line - (LINES - 1) / 2.0f);
}

// Slows each line on which the cab would meet the other at that moment.
static void mind(const Footprint *own, float offset_m, const Footprint *other, Forecast forecast,
                 float speeds_mps[LINES]) {
    const CoursePoint *point = forecast.point;
    vec2s then = v2_along(other->at, other->velocity, fminf(forecast.time_s, foresight_s));
    float ahead_m = glms_vec2_dot(glms_vec2_sub(then, point->at), point->direction);
    if (fabsf(ahead_m) >
        footprint_reach_m(other, point->direction) + own->half_length_m + COURSE_STEP_M / 2) {
        return;
    }
    float across_mps = fabsf(glms_vec2_cross(point->direction, other->velocity));
    float clear_m = footprint_reach_m(other, v2_left(point->direction)) + own->half_width_m +
                    0.25f * across_mps +
                    lerp(close_margin_m, far_margin_m, ramp(COURSE_STEP_M, look_m, forecast.distance_m));
    float theirs_m = course_point_offset_m(point, then);
    float swerve_m =
        fminf(swerve_mps * fmaxf(forecast.time_s - swerve_lag_s, 0), swerve_slope * forecast.distance_m);
    float along_mps = glms_vec2_dot(other->velocity, point->direction);
    float safe_mps = sqrtf(square(fmaxf(along_mps - 1, 0)) + (along_mps < -3 ? 1 : 2) * braking_mps2 *
                                                                 fmaxf(forecast.distance_m - stand_off_m, 0));
    for (int line = 0; line < LINES; line++) {
        float own_m =
            approach(offset_m, clamp(line_offset_m(line), -point->right_m, point->left_m), swerve_m);
        if (fabsf(own_m - theirs_m) < clear_m) {
            speeds_mps[line] = fminf(speeds_mps[line], safe_mps);
        }
    }
}

static Gap best_gap(const CoursePoint *here, const float speeds_mps[LINES], float liked_m, float had_m) {
    Gap best = {0};
    float best_worth = -INFINITY;
    for (int line = 0; line < LINES; line++) {
        float offset_m = line_offset_m(line);
        float worth = fminf(speeds_mps[line], here->speed_mps + 25) -
                      unliked_cost * fabsf(offset_m - liked_m) - change_cost * fabsf(offset_m - had_m);
        if (worth > best_worth) {
            best = (Gap){offset_m, speeds_mps[line]};
            best_worth = worth;
        }
    }
    return best;
}

Gap cab_lookout(const World *world, int seat, const CabCourse *course, int here, float liked_m, float had_m) {
    Footprint own = footprint_of(world, seat);
    const CoursePoint *start = &course->points[here];
    float speed_mps = fmaxf(glms_vec2_dot(own.velocity, start->direction), 2);
    float reach_m = look_m + look_s * speed_mps;
    float offset_m =
        course_point_offset_m(start, own.at) + swerve_lag_s * glms_vec2_cross(start->direction, own.velocity);
    Footprints near;
    footprints_near(world, own.at, reach_m + oncoming_m, seat, &near);

    float speeds_mps[LINES];
    for (int line = 0; line < LINES; line++) {
        speeds_mps[line] = INFINITY;
    }
    float past_m = glms_vec2_dot(glms_vec2_sub(own.at, start->at), start->direction);
    Forecast forecast = {start, -past_m, -past_m / speed_mps};
    while (++forecast.point < course->points + course->count && forecast.distance_m < reach_m) {
        speed_mps = clamp(sqrtf(square(speed_mps) + 2 * pulling_mps2 * COURSE_STEP_M), 2,
                          fmaxf(forecast.point->speed_mps, 2));
        forecast.distance_m += COURSE_STEP_M;
        forecast.time_s = fmaxf(forecast.time_s + COURSE_STEP_M / speed_mps, 0);
        for (const Footprint *other = near.items; other < near.items + near.count; other++) {
            // Whoever is behind must look out for themselves.
            if (glms_vec2_dot(glms_vec2_sub(other->at, own.at), start->direction) > -own.half_length_m) {
                mind(&own, offset_m, other, forecast, speeds_mps);
            }
        }
    }
    return best_gap(start, speeds_mps, liked_m, had_m);
}
