#include "view/camera/camera.h"

#include "sim/pod.h"
#include "view/camera/aim.h"
#include "view/camera/pod.h"
#include "view/camera/room.h"

const char *const camera_names[CAMERA_KIND_COUNT] = {"chase", "bonnet", "cockpit", "top-down", "trackside"};

// A frame is cut into steps no longer than this, over which the car is taken to move evenly.
#define MAX_STEP_S (1.0f / 240)
// By then every spring has come to rest.
#define MAX_FRAME_S 3.0f

// The way the car points counts as much as this speed in the way it moves.
#define NOSE_WEIGHT_MPS 9.0f
#define SURE_HEADING_MPS 5.0f
// The spring pulls no harder than it does at this angle, which bounds how fast the picture turns.
#define MAX_PULL_RAD 0.75f
#define MAX_PITCH_RAD 0.4f
#define MAX_GLANCE_RAD 0.2f
#define MAX_SAG_M 0.5f
#define FULL_SPEED_MPS 62.0f
// The camera stands further back from a wider car than this.
#define FRAMED_WIDTH_M 1.82f
// And higher above a taller one.
#define FRAMED_HEIGHT_M 1.38f

// Stiffnesses, in rad/s.
#define PITCH_STIFFNESS 4.5f
#define GLANCE_STIFFNESS 5.0f
#define SPEED_STIFFNESS 3.0f
#define SAG_STIFFNESS 8.0f
#define PULL_IN_STIFFNESS 12.0f
#define PULL_OUT_STIFFNESS 3.5f

// It starts to pull in for a wall that it would swing or back into in this time.
#define PULL_FORESIGHT_S 0.4f
// Pulled right in, it stands this much higher and looks this much less far ahead, to keep the car in sight.
#define PULLED_RISE_M 1.7f
#define PULLED_NEARER_SHARE 0.85f

#define MOUNTED_CLEARANCE_M 0.3f
#define MOUNTED_DIP_RAD 0.07f

#define INTRO_END_S (-0.7f)
#define INTRO_SWING_RAD 1.15f
#define INTRO_RISE_M 0.45f
#define INTRO_BACK_M 0.3f

// Pairs are at rest and at full speed.
typedef struct {
    float behind_m[2]; // the rear bumper
    float above_m[2];  // the roof
    float ahead_m[2];  // of the car is the point that it looks at
    float fov_rad[2];
    float yaw_stiffness;
    float grade_share; // how much of the road's grade it follows
    float glance_s;    // it looks to where it will have turned in this time
} Framing;

static const Framing framings[CAMERA_KIND_COUNT] = {
    [CAMERA_CHASE] = {{4.15f, 3.9f}, {1.28f, 1.28f}, {8.5f, 8.5f}, {0.92f, 1.06f}, 8, 0.9f, 0.2f},
    [CAMERA_BONNET] = {.fov_rad = {1.02f, 1.18f}, .yaw_stiffness = 8},
    [CAMERA_COCKPIT] = {.fov_rad = {0.98f, 1.08f}, .yaw_stiffness = 8, .glance_s = 0.16f},
    [CAMERA_TOP_DOWN] = {{8, 12}, {22, 36}, {3, 11}, {0.82f, 0.88f}, 2.6f, 0, 0},
};

// Critically damped, and exact for a target that holds still through the step.
static void spring_pull(Spring *spring, float target, float stiffness, float dt_s) {
    float offset = spring->value - target;
    float drift = (spring->rate + stiffness * offset) * dt_s;
    float decay = expf(-stiffness * dt_s);
    spring->value = target + (offset + drift) * decay;
    spring->rate = (spring->rate - stiffness * drift) * decay;
}

// Going mostly by the way the car moves shows a slide from the side and rides out a spin. The nose counts
// only while the car is on its wheels, and reversing does not turn the camera round.
static CameraSubject subject_of(const Entity *entity) {
    const Body *body = &entity->body;
    Axes axes = axes_of(body->orientation);
    float upright = smoothstep(0.2f, 0.7f, axes.up.z);
    float speed = glms_vec3_norm(body->velocity);
    vec3s heading = glms_vec3_scale(axes.forward, NOSE_WEIGHT_MPS * upright);
    float backwards = entity->car.gear < 0
                          ? upright * ramp(0, -0.5f * speed - 1, glms_vec3_dot(body->velocity, axes.forward))
                          : 0;
    return (CameraSubject){body->position, body->velocity, v3_along(heading, body->velocity, 1 - backwards)};
}

static float pitch_of(vec3s heading) {
    float level = fmaxf(glms_vec2_norm(v3_xy(heading)), NOSE_WEIGHT_MPS);
    return clamp(atanf(heading.z / level), -MAX_PITCH_RAD, MAX_PITCH_RAD);
}

static CameraMotion motion_settled(const CameraRig *rig, const Entity *entity) {
    CameraSubject subject = subject_of(entity);
    bool sure = glms_vec2_norm(v3_xy(subject.heading)) > 1;
    vec3s facing = sure ? subject.heading : axes_of(entity->body.orientation).forward;
    return (CameraMotion){.started = true,
                          .kind = rig->kind,
                          .seat = rig->seat,
                          .resets = entity->car.resets,
                          .subject = subject,
                          .yaw.value = atan2f(facing.y, facing.x),
                          .pitch.value = pitch_of(subject.heading),
                          .speed.value = glms_vec3_norm(subject.velocity)};
}

static void motion_step(CameraMotion *motion, vec3s heading, vec3s velocity, float dt_s) {
    const Framing *framing = &framings[motion->kind];
    float error = wrap_around(atan2f(heading.y, heading.x) - motion->yaw.value, TAU);
    float pull =
        clamp(error, -MAX_PULL_RAD, MAX_PULL_RAD) * ramp(1, SURE_HEADING_MPS, glms_vec2_norm(v3_xy(heading)));
    spring_pull(&motion->yaw, motion->yaw.value + pull, framing->yaw_stiffness, dt_s);
    motion->yaw.value = wrap_around(motion->yaw.value, TAU);
    float glance = MAX_GLANCE_RAD * tanhf(motion->yaw.rate * framing->glance_s / MAX_GLANCE_RAD);
    spring_pull(&motion->glance, glance, GLANCE_STIFFNESS, dt_s);
    spring_pull(&motion->pitch, pitch_of(heading), PITCH_STIFFNESS, dt_s);
    spring_pull(&motion->speed, glms_vec3_norm(velocity), SPEED_STIFFNESS, dt_s);
    spring_pull(&motion->sag, 0, SAG_STIFFNESS, dt_s);
}

static void motion_advance(CameraMotion *motion, CameraSubject now, float dt_s) {
    CameraSubject before = motion->subject;
    dt_s = fminf(dt_s, MAX_FRAME_S);
    int steps = (int)ceilf(dt_s / MAX_STEP_S);
    for (int step = 0; step < steps; step++) {
        float t = (step + 0.5f) / steps;
        // The camera's height has inertia of its own, so bumps and landings move the car in the picture.
        motion->sag.rate -= (now.velocity.z - before.velocity.z) / steps;
        motion_step(motion, glms_vec3_lerp(before.heading, now.heading, t),
                    glms_vec3_lerp(before.velocity, now.velocity, t), dt_s / steps);
    }
    motion->subject = now;
}

static float by_speed(const float pair[2], const CameraMotion *motion) {
    return lerp(pair[0], pair[1], smoothstep(0, FULL_SPEED_MPS, motion->speed.value));
}

// The spring moves early and smoothly; whatever it has yet to do is done at once.
static float pull_in(CameraMotion *motion, const City *city, vec2s from, float yaw_rad, float back_m,
                     float dt_s) {
    vec2s way = v2_heading(yaw_rad + PI);
    float backing_m = PULL_FORESIGHT_S * fmaxf(glms_vec2_dot(v3_xy(motion->subject.velocity), way), 0);
    float room_m = camera_room_m(city, from, way, back_m + backing_m);
    float soon_m =
        camera_room_m(city, from, v2_heading(yaw_rad + PI + PULL_FORESIGHT_S * motion->yaw.rate), back_m);
    float wanted = ramp(back_m, 0, fminf(soon_m, fmaxf(room_m - backing_m, room_m / 2)));
    spring_pull(&motion->pull, wanted, wanted > motion->pull.value ? PULL_IN_STIFFNESS : PULL_OUT_STIFFNESS,
                dt_s);
    motion->pull.value = clamp(motion->pull.value, ramp(back_m, 0, room_m), 1);
    return motion->pull.value;
}

static Camera trailing_camera(CameraMotion *motion, const World *world, const Entity *entity, float dt_s) {
    const Framing *framing = &framings[motion->kind];
    const CarSpec *spec = world_car_spec(world, motion->seat);
    float intro =
        motion->kind == CAMERA_CHASE ? smoothstep(INTRO_END_S, -COUNTDOWN_TICKS * TICK_S, motion->race_s) : 0;
    float yaw = motion->yaw.value + intro * INTRO_SWING_RAD;
    float pitch = motion->pitch.value * framing->grade_share;

    vec3s centre = entity->body.position;
    centre.z += MAX_SAG_M * tanhf(motion->sag.value / MAX_SAG_M);
    vec3s roof = v3(centre.x, centre.y, centre.z + spec->height_m - spec->centre_height_m);
    float back_m = spec->length_m / 2 + by_speed(framing->behind_m, motion) * spec->width_m / FRAMED_WIDTH_M +
                   intro * INTRO_BACK_M;
    const City *city = world->level->city;
    float pull = city ? pull_in(motion, city, v3_xy(centre), yaw, back_m * cosf(pitch), dt_s) : 0;
    vec3s eye = v3_along(roof, camera_direction(yaw, pitch), -back_m * (1 - pull));
    float tallness = motion->kind == CAMERA_CHASE ? fmaxf(spec->height_m / FRAMED_HEIGHT_M, 1) : 1;
    eye.z += by_speed(framing->above_m, motion) * tallness + intro * INTRO_RISE_M + pull * PULLED_RISE_M;
    float lift_m = camera_safe_height_m(world->level, eye, roof, entity->car.nav_cell) - eye.z;
    eye.z += lift_m;

    // From higher up it looks nearer, to keep the car in the picture.
    float ahead_m = by_speed(framing->ahead_m, motion) / tallness * (1 - intro) *
                    (1 - pull * PULLED_NEARER_SHARE) / (1 + lift_m);
    vec3s aim = glms_vec3_sub(v3_along(centre, camera_direction(yaw, pitch), ahead_m), eye);
    vec3s forward = glms_vec3_normalize(glms_vec3_rotate(aim, motion->glance.value, v3(0, 0, 1)));
    vec3s up = axes_of(orientation_facing(forward, v3(0, 0, 1))).up;
    return (Camera){eye, forward, up, by_speed(framing->fov_rad, motion)};
}

vec3s camera_bonnet_mount(const CarSpec *spec) {
    // A roof sign or a fin does not raise it.
    float height_m = fminf(0.94f * spec->height_m, spec->driver_eye_m.z + 0.15f);
    return v3(0.24f * spec->wheelbase_m, 0, height_m - spec->centre_height_m);
}

vec3s camera_cockpit_mount(const CarSpec *spec) {
    return glms_vec3_sub(spec->driver_eye_m, v3(0, 0, spec->centre_height_m));
}

static Camera mounted_camera(const CameraMotion *motion, const World *world, const Entity *entity,
                             vec3s mount) {
    Axes axes = axes_of(entity->body.orientation);
    vec3s eye = glms_vec3_add(entity->body.position, axes_to_world(axes, mount));
    eye.z = fmaxf(eye.z, camera_ground_m(world->level, eye, entity->car.nav_cell) + MOUNTED_CLEARANCE_M);
    return (Camera){eye, axes_to_world(axes, camera_direction(motion->glance.value, -MOUNTED_DIP_RAD)),
                    axes_to_world(axes, camera_direction(motion->glance.value, PI / 2 - MOUNTED_DIP_RAD)),
                    by_speed(framings[motion->kind].fov_rad, motion)};
}

Camera camera_follow(CameraRig *rig, const World *world, const WorldState *shown, float dt_s) {
    if (seat_has_pod(world, rig->seat) && rig->kind != CAMERA_TRACKSIDE) {
        return camera_of_pod(rig, world, shown, dt_s);
    }
    const Entity *entity = &shown->entities[rig->seat];
    CameraMotion *motion = &rig->motion;
    float tick_s = shown->tick * TICK_S;
    if (motion->started && motion->kind == rig->kind && motion->seat == rig->seat &&
        motion->resets == entity->car.resets) {
        motion_advance(motion, subject_of(entity), dt_s);
        // The tick moves in steps, so the camera keeps its own time and only holds it near the tick's.
        motion->race_s = clamp(motion->race_s + dt_s, tick_s - 2 * TICK_S, tick_s + 2 * TICK_S);
    } else {
        *motion = motion_settled(rig, entity);
        motion->race_s = tick_s;
    }
    const CarSpec *spec = world_car_spec(world, rig->seat);
    switch (rig->kind) {
    case CAMERA_BONNET:
        return mounted_camera(motion, world, entity, camera_bonnet_mount(spec));
    case CAMERA_COCKPIT:
        return mounted_camera(motion, world, entity, camera_cockpit_mount(spec));
    case CAMERA_TRACKSIDE:
        return camera_trackside(&motion->post, world->level, entity);
    default:
        return trailing_camera(motion, world, entity, dt_s);
    }
}

vec3s camera_velocity(const CameraRig *rig) {
    return rig->kind == CAMERA_TRACKSIDE ? v3(0, 0, 0) : rig->motion.subject.velocity;
}

CameraKind camera_next_kind(CameraKind kind) {
    return kind >= CAMERA_TOP_DOWN ? CAMERA_CHASE : kind + 1;
}
