#include "view/camera/orbit.h"

#include "view/camera/aim.h"
#include "view/camera/room.h"

#define NEAREST_M 4.6f
#define FURTHEST_M 40.0f
#define HIGHEST_RAD 1.45f
#define FOV_RAD 0.72f
#define GLIDE_S 0.5f
#define AIM_RISE_M 0.25f
// A camera nearer than this rides on the car.
#define ON_BOARD_M 2.0f
#define FIRST_PITCH_RAD 0.25f
#define FIRST_DISTANCE_M 7.0f

Orbit orbit_start(Camera camera, const Entity *entity) {
    vec3s offset = glms_vec3_sub(camera.position, entity->body.position);
    Orbit orbit = {.first = camera};
    if (glms_vec3_norm(offset) < ON_BOARD_M) {
        // A glide would pass through the roof.
        orbit.age_s = GLIDE_S;
        offset =
            glms_vec3_scale(camera_direction(atan2f(-camera.forward.y, -camera.forward.x), FIRST_PITCH_RAD),
                            FIRST_DISTANCE_M);
    }
    orbit.yaw_rad = atan2f(offset.y, offset.x);
    orbit.pitch_rad = atan2f(offset.z, glms_vec2_norm(v3_xy(offset)));
    orbit.distance_m = glms_vec3_norm(offset);
    orbit_move(&orbit, v2(0, 0), 1, 0);
    return orbit;
}

void orbit_land(Orbit *orbit) {
    orbit->age_s = GLIDE_S;
}

void orbit_move(Orbit *orbit, vec2s turn_rad, float recession, float dt_s) {
    orbit->age_s += dt_s;
    orbit->yaw_rad = wrap_around(orbit->yaw_rad + turn_rad.x, TAU);
    orbit->pitch_rad = clamp(orbit->pitch_rad + turn_rad.y, 0, HIGHEST_RAD);
    orbit->distance_m = clamp(orbit->distance_m * recession, NEAREST_M, FURTHEST_M);
}

Camera orbit_camera(const Orbit *orbit, const Level *level, const Entity *entity) {
    vec3s target = v3_along(entity->body.position, v3(0, 0, 1), AIM_RISE_M);
    vec3s eye = v3_along(target, camera_direction(orbit->yaw_rad, orbit->pitch_rad), orbit->distance_m);
    if (level->city) {
        vec2s way = v2(cosf(orbit->yaw_rad), sinf(orbit->yaw_rad));
        float room_m =
            camera_room_m(level->city, v3_xy(target), way, orbit->distance_m * cosf(orbit->pitch_rad));
        // What it gives up in distance it gains in height, so that it keeps out of the car too.
        eye = glms_vec3_add(target,
                            v3(way.x * room_m, way.y * room_m, fmaxf(eye.z - target.z, NEAREST_M - room_m)));
    }
    eye.z = camera_safe_height_m(level, eye, target, entity->car.nav_cell);
    return camera_blend(orbit->first, camera_looking(eye, target, FOV_RAD),
                        smoothstep(0, GLIDE_S, orbit->age_s));
}
