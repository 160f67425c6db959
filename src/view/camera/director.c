#include "view/camera/director.h"

#include "level/nav.h"
#include "view/camera/aim.h"
#include "view/camera/room.h"

#define FLY_OVER_S 7.0f
// Where it starts, from the car. It follows the road, where no tree stands, and is still high at the gantry.
#define START_BEHIND_M 120.0f
#define START_HEIGHT_M 44.0f
#define END_BEHIND_M 9.0f
#define END_HEIGHT_M 3.0f
#define START_FOV_RAD 0.9f
// At first it looks over the car to the horizon.
#define START_AIM_SHARE 0.95f
// The last share of the flight, in which it merges into the chase camera.
#define MERGE_SHARE 0.4f

// The first is the one that the fly-over lands in. Its seat starts in the pack, with cars ahead to look at.
static const struct {
    CameraKind kind;
    int seat;
    float seconds;
} shots[] = {
    {CAMERA_CHASE, 5, 15},     {CAMERA_TRACKSIDE, 3, 11}, {CAMERA_CHASE, 6, 9}, {CAMERA_TOP_DOWN, 4, 6},
    {CAMERA_TRACKSIDE, 0, 11}, {CAMERA_BONNET, 7, 7},     {CAMERA_CHASE, 2, 9}, {CAMERA_TRACKSIDE, 5, 11},
};

void director_choose_shot(CameraRig *rig, const World *world, float race_s) {
    int shot = 0;
    while (race_s >= shots[shot].seconds) {
        race_s -= shots[shot].seconds;
        shot = (shot + 1) % COUNT_OF(shots);
    }
    rig->kind = shots[shot].kind;
    rig->seat = shots[shot].seat % world->setup.seat_count;
}

Camera director_fly_over(Camera camera, const World *world, const Entity *entity, float race_s) {
    if (race_s >= FLY_OVER_S) {
        return camera;
    }
    // It is under way from the first frame, which may come before the green light.
    float t = smoothstep(-0.3f * FLY_OVER_S, FLY_OVER_S, race_s);
    NavPoint car = nav_follow(world->level, entity->body.position, entity->car.nav_cell);
    vec3s eye = road_at(&world->level->road, car.distance_m - lerp(START_BEHIND_M, END_BEHIND_M, t)).centre;
    if (world->level->city) {
        // Straight down the street, for as far back as it runs.
        vec2s from = v3_xy(entity->body.position),
              back = glms_vec2_normalize(glms_vec2_sub(v3_xy(camera.position), from));
        float wanted_m = lerp(START_BEHIND_M, END_BEHIND_M, t);
        eye = city_ground(world->level->city,
                          v2_along(from, back, camera_room_m(world->level->city, from, back, wanted_m)));
    }
    float height_m = lerp(START_HEIGHT_M, END_HEIGHT_M, square(t));
    eye.z += height_m;
    vec3s target = v3_along(entity->body.position, v3(0, 0, 1), START_AIM_SHARE * height_m * (1 - t));
    return camera_blend(camera_looking(eye, target, START_FOV_RAD), camera,
                        smoothstep(1 - MERGE_SHARE, 1, race_s / FLY_OVER_S));
}
