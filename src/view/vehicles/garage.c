#include "view/vehicles/garage.h"

#include "sim/chaser.h"
#include "sim/mode.h"
#include "sim/pod.h"
#include "ui/palette.h"
#include "view/camera/aim.h"
#include "view/camera/camera.h"
#include "view/place/climate.h"
#include "view/vehicles/chasers.h"
#include "view/vehicles/garage_bodies.h"
#include "view/vehicles/garage_car.h"
#include "view/vehicles/turntable.h"
#include "view/vehicles/wrecks.h"

// On the high preset. However low the preset, the chase camera's own car keeps all its detail.
#define NEAR_DETAIL_M 28.0f
#define MIN_NEAR_DETAIL_M 12.0f
#define MIDDLE_DETAIL_M 110.0f

// Over the ground, so that the top-down camera's height does not count.
static const float beams_end_m[PRESET_COUNT] = {40, 100, 160, 220};
#define BEAMS_FADE_SHARE 0.65f

// A car fades away as the camera comes within this far of its box.
#define FADE_START_M 1.3f
#define FADE_END_M 0.4f
#define FADE_FIRST_STEP 0.62f

#define GHOST_TRANSPARENCY 0.68f
#define GHOST_PULSE 0.08f
#define GHOST_PULSE_TICKS 50
// It grows solid again over its last moments.
#define GHOST_END_TICKS 20

#define PHANTOM_OPACITY 0.5f
#define PHANTOM_GLOW 0.55f
// It is gone this near to the camera, and whole this far away.
#define PHANTOM_GONE_M 2.5f
#define PHANTOM_WHOLE_M 9.0f
// A car that can be driven through fades as its centre comes this near to the subject's.
#define OVERLAP_START_M 4.5f
#define OVERLAP_FULL_M 1.5f
#define OVERLAP_TRANSPARENCY 0.85f

// Beams cast no shadows, so they are dipped instead for a car that stands in them.
#define DIPPED_SHARE 0.18f
#define DIP_NEAR_M 10.0f
#define DIP_FAR_M 30.0f
#define DIP_SPREAD 0.55f

#define PAINT_GLOW 0.22f
#define DAYTIME_HEADLAMPS 0.3f
#define LAMP_SWITCH_S 0.07f
// The flame dies down over the last of a gear change.
#define BACKFIRE_TICKS 6
#define JET_SWELL_S 0.2f
#define SHOWROOM_THRUST 0.45f
#define SHADOW_FADE_S 0.15f
#define SHOWROOM_STEER_RAD 0.3f
#define SHOWROOM_HEADLAMPS 0.35f
#define REFLECTION_GLOW 0.9f

// What a car's picture carries from frame to frame.
typedef struct {
    float wheel_turn_rad[WHEEL_COUNT];
    float braking, reversing, airborne, thrust;
} Motion;

struct Garage {
    Arena arena;
    Renderer *renderer;
    CarPicture pictures[CAR_MODEL_COUNT]; // the pod's is empty: see pods.h
    BodyRack bodies;
    Turntable turntable;
    Motion motions[MAX_ENTITIES], phantom_motions[MAX_PHANTOMS];
};

Garage *garage_create(Renderer *renderer) {
    Arena arena = {0};
    Garage *garage = ARENA_NEW(&arena, Garage);
    garage->arena = arena;
    garage->renderer = renderer;
    for (int model = 0; model < CAR_MODEL_POD; model++) {
        car_picture_create(&garage->pictures[model], renderer, model);
    }
    garage->turntable = turntable_create(renderer);
    return garage;
}

void garage_free(Garage *garage) {
    if (!garage) {
        return;
    }
    for (int model = 0; model < CAR_MODEL_POD; model++) {
        car_picture_free(&garage->pictures[model], garage->renderer);
    }
    body_rack_free(&garage->bodies);
    turntable_free(&garage->turntable, garage->renderer);
    arena_free(&garage->arena);
}

static void motion_advance(Motion *motion, const Car *car, float dt_s) {
    int grounded = 0;
    for (int wheel = 0; wheel < WHEEL_COUNT; wheel++) {
        float turn = motion->wheel_turn_rad[wheel] + car->wheels[wheel].spin_radps * dt_s;
        motion->wheel_turn_rad[wheel] = wrap_around(turn, TAU);
        grounded += car->wheels[wheel].grounded != 0;
    }
    motion->braking = approach(motion->braking, car->brake > 0.05f || car->handbrake, dt_s / LAMP_SWITCH_S);
    motion->reversing = approach(motion->reversing, car->gear < 0, dt_s / LAMP_SWITCH_S);
    motion->thrust = approach(motion->thrust, car->gear < 0 ? 0 : car->throttle, dt_s / JET_SWELL_S);
    motion->airborne = approach(motion->airborne, ramp(3, 1, grounded), dt_s / SHADOW_FADE_S);
}

static float ghost_transparency(const Car *car) {
    float pulse = GHOST_PULSE * sinf(TAU * car->ghost_ticks / GHOST_PULSE_TICKS);
    return (GHOST_TRANSPARENCY + pulse) * ramp(0, GHOST_END_TICKS, car->ghost_ticks);
}

static bool is_mounted_at(vec3s mount, const Body *body, vec3s eye) {
    vec3s local = axes_to_local(axes_of(body->orientation), glms_vec3_sub(eye, body->position));
    return glms_vec3_distance(local, mount) < 0.01f;
}

// The car that carries the camera on its bonnet stays solid.
static float nearness_transparency(const CarSpec *spec, const Body *body, vec3s eye) {
    if (is_mounted_at(camera_bonnet_mount(spec), body, eye)) {
        return 0;
    }
    vec3s local = axes_to_local(axes_of(body->orientation), glms_vec3_sub(eye, body->position));
    local.z += spec->centre_height_m - spec->height_m / 2;
    vec3s half = v3(spec->length_m / 2, spec->width_m / 2, spec->height_m / 2);
    float gap_m = glms_vec3_norm(glms_vec3_maxv(glms_vec3_sub(glms_vec3_abs(local), half), v3(0, 0, 0)));
    return gap_m < FADE_START_M ? lerp(FADE_FIRST_STEP, 1, ramp(FADE_START_M, FADE_END_M, gap_m)) : 0;
}

static float overlap_transparency(const Body *body, const Body *subject) {
    vec3s apart =
        axes_to_local(axes_of(subject->orientation), glms_vec3_sub(body->position, subject->position));
    apart.y *= 2; // a car is half as wide as it is long
    return OVERLAP_TRANSPARENCY * ramp(OVERLAP_START_M, OVERLAP_FULL_M, glms_vec3_norm(apart));
}

static float beam_share(const WorldState *shown, int seat_count, int seat) {
    const Body *body = &shown->entities[seat].body;
    Axes axes = axes_of(body->orientation);
    float blocked = 0;
    for (int other = 0; other < seat_count; other++) {
        vec3s at = axes_to_local(axes, glms_vec3_sub(shown->entities[other].body.position, body->position));
        if (at.x > 0 && shown->entities[other].type == ENTITY_CAR) {
            float within = smoothstep(1 + DIP_SPREAD * at.x, DIP_SPREAD * at.x / 3, fabsf(at.y));
            blocked = fmaxf(blocked, within * ramp(0, 4, at.x) * smoothstep(DIP_FAR_M, DIP_NEAR_M, at.x));
        }
    }
    return lerp(1, DIPPED_SHARE, blocked);
}

static Detail detail_at(float distance_m, Quality quality) {
    if (distance_m < fmaxf(NEAR_DETAIL_M * quality_detail(quality), MIN_NEAR_DETAIL_M)) {
        return DETAIL_NEAR;
    }
    return distance_m < MIDDLE_DETAIL_M * quality_detail(quality) ? DETAIL_MIDDLE : DETAIL_FAR;
}

static CarLook look_of(const Entity *entity, const Motion *motion, float gloom) {
    CarLook look = {.pose = {entity->body.orientation, entity->body.position},
                    .paint_glow = PAINT_GLOW * gloom,
                    .headlamps = lerp(DAYTIME_HEADLAMPS, 1, gloom),
                    .halos = gloom,
                    .braking = motion->braking,
                    .reversing = motion->reversing,
                    .airborne = motion->airborne,
                    .thrust = motion->thrust,
                    .backfire = entity->car.throttle * ramp(0, BACKFIRE_TICKS, entity->car.shift_ticks),
                    .steer_rad = entity->car.steer_rad};
    for (int wheel = 0; wheel < WHEEL_COUNT; wheel++) {
        look.wheel_turn_rad[wheel] = motion->wheel_turn_rad[wheel];
        look.wheel_travel_m[wheel] = entity->car.wheels[wheel].travel_m;
    }
    return look;
}

static const Modelled *body_of(Garage *garage, const SeatSetup *seat) {
    bool has_wheels = car_model_class(seat->car_model) == CAR_CLASS_WHEELED;
    return has_wheels ? body_rack_find(&garage->bodies, garage->renderer, seat->body) : NULL;
}

static void draw_car(const CarPicture *picture, Scene *scene, Quality quality, const Entity *entity,
                     CarLook look) {
    float distance_m = glms_vec3_distance(scene->camera.position, look.pose.position);
    float nearness = 1 / camera_zoom(scene->camera);
    look.detail = detail_at(distance_m * nearness, quality);
    if (is_mounted_at(camera_cockpit_mount(&picture->spec), &entity->body, scene->camera.position)) {
        car_picture_draw_cockpit(picture, scene, &look, entity);
    } else if (look.transparency < 1) {
        car_picture_draw(picture, scene, &look);
    }
    float across_m = glms_vec2_distance(v3_xy(scene->camera.position), v3_xy(look.pose.position));
    look.beams *= ramp(1, BEAMS_FADE_SHARE, across_m * nearness / beams_end_m[quality.preset]);
    bool frugal = quality.preset == PRESET_LOW;
    car_picture_light(picture, scene, &look, (Detail)min_int((int)look.detail + frugal, DETAIL_FAR));
}

static void draw_chasers(Garage *garage, Scene *scene, Quality quality, const World *world,
                         const WorldState *shown, float dt_s) {
    float gloom = climate_of(world->level->track.theme, world->setup.weather).gloom;
    const CarPicture *picture = &garage->pictures[world->chaser_model];
    for (int i = MAX_SEATS; i < MAX_ENTITIES; i++) {
        const Entity *entity = &shown->entities[i];
        if (!chaser_is_out(entity)) {
            continue;
        }
        motion_advance(&garage->motions[i], &entity->car, dt_s);
        CarLook look = look_of(entity, &garage->motions[i], gloom);
        look.seat = -1;
        look.beams = gloom * DIPPED_SHARE;
        look.paint = colour_from_hex(CHASER_PAINT);
        look.transparency =
            fmaxf(ghost_transparency(&entity->car),
                  nearness_transparency(&picture->spec, &entity->body, scene->camera.position));
        scene_begin_mover(scene, (Mover){entity->body.position, entity->body.velocity, false});
        draw_car(picture, scene, quality, entity, look);
        scene_end_mover(scene);
    }
}

void garage_draw_cars(Garage *garage, Scene *scene, Quality quality, const World *world,
                      const WorldState *shown, int subject_seat, float dt_s) {
    float gloom = climate_of(world->level->track.theme, world->setup.weather).gloom;
    for (int seat = 0; seat < world->setup.seat_count; seat++) {
        const Entity *entity = &shown->entities[seat];
        if (entity->type != ENTITY_CAR || seat_has_pod(world, seat) || seat_is_wrecked(world, seat)) {
            continue;
        }
        const CarPicture *picture = &garage->pictures[world->setup.seats[seat].car_model];
        motion_advance(&garage->motions[seat], &entity->car, dt_s);
        CarLook look = look_of(entity, &garage->motions[seat], gloom);
        look.seat = seat;
        // The bonnet's camera is placed for the car's own.
        bool carries_camera =
            is_mounted_at(camera_bonnet_mount(&picture->spec), &entity->body, scene->camera.position);
        look.modelled = carries_camera ? NULL : body_of(garage, &world->setup.seats[seat]);
        look.beams = gloom * beam_share(shown, world->setup.seat_count, seat);
        look.paint = colour_from_hex(palette_paint(scene->taste, world->setup.seats[seat].paint));
        look.transparency =
            fmaxf(ghost_transparency(&entity->car),
                  nearness_transparency(&picture->spec, &entity->body, scene->camera.position));
        if (world->setup.mode->contactless && subject_seat >= 0 && seat != subject_seat) {
            look.transparency = fmaxf(
                look.transparency, overlap_transparency(&entity->body, &shown->entities[subject_seat].body));
        }
        scene_begin_mover(scene, (Mover){entity->body.position, entity->body.velocity, seat == subject_seat});
        draw_car(picture, scene, quality, entity, look);
        scene_end_mover(scene);
    }
    draw_chasers(garage, scene, quality, world, shown, dt_s);
}

void garage_draw_phantoms(Garage *garage, Scene *scene, const Phantom phantoms[MAX_PHANTOMS],
                          const Entity *subject, float dt_s) {
    for (int i = 0; i < MAX_PHANTOMS; i++) {
        const Phantom *phantom = &phantoms[i];
        const Body *body = &phantom->entity.body;
        float distance_m = glms_vec3_distance(scene->camera.position, body->position);
        float opacity = PHANTOM_OPACITY * phantom->presence *
                        smoothstep(PHANTOM_GONE_M, PHANTOM_WHOLE_M, distance_m) *
                        (1 - overlap_transparency(body, &subject->body));
        if (opacity > 0) {
            motion_advance(&garage->phantom_motions[i], &phantom->entity.car, dt_s);
            CarLook look = look_of(&phantom->entity, &garage->phantom_motions[i], 0);
            look.paint = colour_from_hex(phantom->tint);
            look.paint_glow = PHANTOM_GLOW;
            look.transparency = 1 - opacity;
            scene_begin_mover(scene, (Mover){body->position, body->velocity, false});
            car_picture_draw_phantom(&garage->pictures[phantom->model], scene, &look);
            scene_end_mover(scene);
        }
    }
}

void garage_draw_turntable(Garage *garage, Scene *scene, const SeatSetup *seat, float turn_rad,
                           float aspect) {
    const CarPicture *picture = &garage->pictures[seat->car_model];
    versors turn = glms_quatv(turn_rad, v3(0, 0, 1));
    turntable_draw(&garage->turntable, scene, turn, aspect);
    if (car_model_class(seat->car_model) == CAR_CLASS_POD) {
        return;
    }
    CarLook look = {.pose = {turn, v3(0, 0, picture->spec.centre_height_m)},
                    .paint = colour_from_hex(palette_paint(scene->taste, seat->paint)),
                    .modelled = body_of(garage, seat),
                    .headlamps = SHOWROOM_HEADLAMPS,
                    .thrust = SHOWROOM_THRUST,
                    .steer_rad = SHOWROOM_STEER_RAD};
    car_picture_draw(picture, scene, &look);

    // The disc's top is dark glass. As a car is the same on both sides, one that hangs upside down beneath
    // it passes for a reflection.
    look.pose =
        (Pose){glms_quat_mul(turn, glms_quatv(PI, v3(1, 0, 0))), glms_vec3_negate(look.pose.position)};
    look.steer_rad = -look.steer_rad;
    look.paint_glow = REFLECTION_GLOW;
    car_picture_draw(picture, scene, &look);
}
