#include "bot/cab.h"

#include "sim/car_controls.h"
#include "sim/traffic_footprint.h"

enum {
    LOOK_TICKS = 5,
    PATIENCE_TICKS = 50,
    STUCK_TICKS = 45,
    BACKING_TICKS = 55,
    GIVE_UP_TICKS = 16 * TICK_HZ,
    FIRST_POINTS = 16,  // of a course, among which the cab is when it is plotted
    ARRIVAL_POINTS = 3, // from its end, the cab makes straight for the place
    PULL_IN_POINTS = 14,
    SPARE_POINTS = 50, // are kept ahead of the cab
};

// Skill is only how much of the cab a driver dares to use: a top speed, and shares of its grip.
static const struct {
    float top_mps, cornering, braking;
} skills[SKILL_COUNT] = {
    [SKILL_EASY] = {23, 0.42f, 0.4f}, [SKILL_NORMAL] = {30, 0.55f, 0.52f}, [SKILL_HARD] = {38, 0.68f, 0.64f}};

static const float keep_right_m = 2.4f;
static const float turning_m = 25, turning_s = 1.5f; // what turning round is as bad as
static const float astray_m = 13, got_somewhere_m = 12;
static const float aim_m = 4.5f, aim_s = 0.34f, pedal_lag_s = 0.15f;
static const float creeping_mps = 3;
static const float arrived_share = 0.8f; // of the place's radius
// Below this the brake would soon engage reverse, so the handbrake takes over.
static const float parked_mps = 2.2f;

static Nerve nerve_of(const World *world, int seat, float pace) {
    const CarSpec *spec = world_car_spec(world, seat);
    Skill skill = world->setup.skill;
    float grip_mps2 = car_grip_mps2(spec, 0) * car_surface_grip(spec, SURFACE_TARMAC, world->setup.weather);
    return (Nerve){pace * skills[skill].top_mps, pace * skills[skill].cornering * grip_mps2,
                   skills[skill].braking * grip_mps2};
}

static int points_left(const CabDriver *driver) {
    return driver->course.count - 1 - driver->here;
}

// Returns whether the course is a new one.
static bool keep_course(CabDriver *driver, const World *world, const Footprint *own, vec2s place,
                        float pace) {
    CabCourse *course = &driver->course;
    if (course->count > 0 && glms_vec2_eqv(place, driver->place)) {
        driver->here = cab_course_nearest(course, own->at, driver->here - 1, driver->here + 3);
        if (glms_vec2_distance(course->points[driver->here].at, own->at) < astray_m &&
            (course->arrives || points_left(driver) > SPARE_POINTS)) {
            return false;
        }
    }
    driver->place = place;
    cab_course_plot(course, world->level->city, own->at, own->forward, place,
                    turning_m + turning_s * glms_vec2_norm(own->velocity), nerve_of(world, own->index, pace));
    driver->here = cab_course_nearest(course, own->at, 0, FIRST_POINTS);
    return true;
}

static float liked_offset_m(const CabDriver *driver) {
    const CabCourse *course = &driver->course;
    if (!course->arrives || points_left(driver) > PULL_IN_POINTS) {
        return -keep_right_m;
    }
    return course_point_offset_m(&course->points[course->count - 1], driver->place);
}

static vec2s aim_point(const CabDriver *driver, const Footprint *own, float speed_mps) {
    const CabCourse *course = &driver->course;
    if (points_left(driver) <= ARRIVAL_POINTS) {
        return driver->place;
    }
    const CoursePoint *here = &course->points[driver->here];
    float ahead_m =
        glms_vec2_dot(glms_vec2_sub(own->at, here->at), here->direction) + aim_m + aim_s * speed_mps;
    int steps = clamp_int((int)(ahead_m / COURSE_STEP_M + 0.5f), 0, points_left(driver));
    const CoursePoint *point = here + steps;
    return v2_along(v2_along(point->at, point->direction, ahead_m - steps * COURSE_STEP_M),
                    v2_left(point->direction), clamp(driver->gap.offset_m, -point->right_m, point->left_m));
}

// Along the arc that leads to the aim, or at low speed simply towards it.
static float steering(const Footprint *own, const CarSpec *spec, vec2s to_aim, float error_rad) {
    float speed_mps = glms_vec2_norm(own->velocity);
    vec2s travel = glms_vec2_normalize(v2_along(own->velocity, own->forward, 3 + 0.6f * speed_mps));
    float curvature = 2 * glms_vec2_cross(travel, to_aim) / fmaxf(glms_vec2_norm2(to_aim), 1);
    float most = fminf(car_steer_limit_rad(spec, speed_mps) / spec->wheelbase_m,
                       car_grip_mps2(spec, speed_mps) / fmaxf(square(speed_mps), 1));
    return fabsf(error_rad) > PI / 2 ? error_rad
                                     : lerp(2 * error_rad, curvature / most, ramp(3, 8, speed_mps));
}

static float wanted_speed_mps(CabDriver *driver, float speed_mps, float error_rad) {
    const CoursePoint *here = &driver->course.points[driver->here];
    int soon = min_int((int)(pedal_lag_s * speed_mps / COURSE_STEP_M + 0.5f), points_left(driver));
    float wanted_mps = fmaxf(fminf(here->speed_mps, here[soon].speed_mps), 2 * creeping_mps);
    wanted_mps = lerp(wanted_mps, creeping_mps, ramp(0.45f, 1.1f, fabsf(error_rad)));
    // Somebody who is waiting for the cab would wait for ever, so after a moment it noses through.
    bool held = driver->gap.speed_mps < 2 * creeping_mps && speed_mps < 2 * creeping_mps;
    driver->held_ticks = held ? driver->held_ticks + 1 : 0;
    float nosing_mps = driver->held_ticks > PATIENCE_TICKS
                           ? creeping_mps * (1 + ramp(PATIENCE_TICKS, 5 * PATIENCE_TICKS, driver->held_ticks))
                           : 0;
    return fminf(wanted_mps, fmaxf(driver->gap.speed_mps, nosing_mps));
}

static Command pedals(const Footprint *own, float wanted_mps) {
    float forward_mps = glms_vec2_dot(own->velocity, own->forward);
    if (wanted_mps < 1 && forward_mps < parked_mps) {
        return (Command){.buttons = BUTTON_HANDBRAKE};
    }
    float spare_mps = wanted_mps - (forward_mps < parked_mps ? forward_mps : glms_vec2_norm(own->velocity));
    return (Command){.throttle = command_axis(ramp(-0.4f, 1.8f, spare_mps)),
                     .brake = command_axis(forward_mps < parked_mps ? 0 : ramp(-0.4f, -2.2f, spare_mps))};
}

// Backs away from whatever has stopped it, and asks for a reset only if that gets it nowhere for long.
static void recover(CabDriver *driver, const Footprint *own, Command *command) {
    if (glms_vec2_distance(own->at, driver->marked) > got_somewhere_m) {
        driver->marked = own->at;
        driver->marked_ticks = 0;
    } else if (++driver->marked_ticks > GIVE_UP_TICKS) {
        command->buttons |= BUTTON_RESET;
        driver->marked_ticks = 0;
    }
    bool stuck = command->throttle > 0 && glms_vec2_norm(own->velocity) < 1.2f && driver->backing_ticks == 0;
    driver->stuck_ticks = stuck ? driver->stuck_ticks + 1 : max_int(driver->stuck_ticks - 2, 0);
    if (driver->stuck_ticks > STUCK_TICKS) {
        driver->backing_ticks = BACKING_TICKS;
        driver->stuck_ticks = 0;
    }
    if (driver->backing_ticks > 0) {
        driver->backing_ticks--;
        *command = (Command){.steer = (int8_t)(-command->steer / 2),
                             .brake = COMMAND_AXIS_MAX * 2 / 3,
                             .buttons = command->buttons & BUTTON_RESET};
    }
}

Command cab_drive(CabDriver *driver, const World *world, int seat, BotGoal goal, float pace) {
    Footprint own = footprint_of(world, seat);
    vec2s place = v3_xy(goal.place);
    if (glms_vec2_distance(own.at, place) < arrived_share * goal.radius_m) {
        driver->marked_ticks = 0;
        return pedals(&own, 0);
    }
    if (keep_course(driver, world, &own, place, pace * goal.pace) ||
        (world->state.tick + seat) % LOOK_TICKS == 0) {
        driver->gap = cab_lookout(world, seat, &driver->course, driver->here, liked_offset_m(driver),
                                  driver->gap.offset_m);
    }
    float speed_mps = glms_vec2_norm(own.velocity);
    vec2s to_aim = glms_vec2_sub(aim_point(driver, &own, speed_mps), own.at);
    float error_rad =
        portable_atan2(glms_vec2_cross(own.forward, to_aim), glms_vec2_dot(own.forward, to_aim));
    Command command = pedals(&own, wanted_speed_mps(driver, speed_mps, error_rad));
    command.steer = command_axis(steering(&own, world_car_spec(world, seat), to_aim, error_rad));
    recover(driver, &own, &command);
    command.buttons |= BUTTON_DRIFT_ASSIST;
    return command;
}
