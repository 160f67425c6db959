#include "view/camera/aim.h"

#include "level/nav.h"

#define USUAL_FOV_RAD 0.7f
#define GROUND_CLEARANCE_M 0.6f
#define SIGHT_CLEARANCE_M 0.1f
// The camera starts to rise when it comes this near to its floor, so that it never hits it.
#define GROUND_CUSHION_M 0.7f
// Beyond the verge the road's height stops counting this steeply.
#define ROAD_FALL_OFF 0.5f

Camera camera_looking(vec3s eye, vec3s target, float vertical_fov_rad) {
    Axes axes = axes_of(orientation_facing(glms_vec3_sub(target, eye), v3(0, 0, 1)));
    return (Camera){eye, axes.forward, axes.up, vertical_fov_rad};
}

Camera camera_blend(Camera from, Camera to, float t) {
    Axes axes = axes_of(
        orientation_facing(glms_vec3_lerp(from.forward, to.forward, t), glms_vec3_lerp(from.up, to.up, t)));
    return (Camera){glms_vec3_lerp(from.position, to.position, t), axes.forward, axes.up,
                    lerp(from.vertical_fov_rad, to.vertical_fov_rad, t)};
}

Camera camera_looking_past(Camera camera, float share) {
    vec3s left = glms_vec3_cross(camera.up, camera.forward);
    vec3s forward = v3_along(camera.forward, left, share * tanf(camera.vertical_fov_rad / 2));
    Axes axes = axes_of(orientation_facing(forward, v3(0, 0, 1)));
    return (Camera){camera.position, axes.forward, axes.up, camera.vertical_fov_rad};
}

float camera_zoom(Camera camera) {
    return fmaxf(USUAL_FOV_RAD / camera.vertical_fov_rad, 1);
}

vec3s camera_direction(float yaw_rad, float pitch_rad) {
    return v3(cosf(yaw_rad) * cosf(pitch_rad), sinf(yaw_rad) * cosf(pitch_rad), sinf(pitch_rad));
}

float camera_ground_m(const Level *level, vec3s at, int near_cell) {
    NavPoint nav = nav_follow(level, at, near_cell);
    RoadSample road = road_at(&level->road, nav.distance_m);
    if (road.bridge && nav.height_m < -ROAD_DECK_M - GROUND_CUSHION_M) {
        return terrain_height(&level->terrain, v3_xy(at));
    }
    float reach_m = road.half_width_m + ROAD_VERGE_M;
    float across_m = clamp(nav.offset_m, -reach_m, reach_m);
    vec3s nearest = v3_along(road.centre, road.axes.left, across_m);
    float beyond_m = fabsf(nav.offset_m - across_m);
    return fmaxf(terrain_height(&level->terrain, v3_xy(at)), nearest.z - ROAD_FALL_OFF * beyond_m);
}

// Like fmaxf, with the corner rounded off.
static float cushioned(float height_m, float floor_m) {
    float overlap = fmaxf(GROUND_CUSHION_M - fabsf(height_m - floor_m), 0);
    return fmaxf(height_m, floor_m) + square(overlap) / (4 * GROUND_CUSHION_M);
}

float camera_safe_height_m(const Level *level, vec3s eye, vec3s target, int near_cell) {
    vec3s halfway = glms_vec3_lerp(eye, target, 0.5f);
    float sight_m = 2 * (camera_ground_m(level, halfway, near_cell) + SIGHT_CLEARANCE_M) - target.z;
    return cushioned(eye.z, fmaxf(camera_ground_m(level, eye, near_cell) + GROUND_CLEARANCE_M, sight_m));
}
