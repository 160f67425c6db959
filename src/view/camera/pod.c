#include "view/camera/pod.h"

#include "sim/pod.h"
#include "view/camera/aim.h"

#define FOV_RAD 1.15f
#define ALONG_AIM 0.998f
#define CLEARANCE_M 0.45f
// It comes in at once for a wall, and goes out again over about this long.
#define EASE_OUT_S 0.22f
#define OVERHEAD_DIP_RAD 1.0f

// Ahead, to the left and up from the pod, in the axes of the picture.
static const vec3s chase_m = {{-4.8f, -1.1f, 1.65f}}, overhead_m = {{-15, 0, 0}}, dead_m = {{-6, 0, 1.6f}};

static vec2s angles_of(const CameraRig *rig, const Entity *entity) {
    return rig->aim.by_hand && rig->aim.resets == entity->car.resets
               ? rig->aim.angles_rad
               : v2(pod_yaw_rad(entity), entity->car.pod.pitch_rad);
}

PodSight camera_pod_sight(const CameraRig *rig, const Entity *entity, Camera camera) {
    vec2s angles = angles_of(rig, entity);
    vec3s aim = camera_direction(angles.x, angles.y);
    return (PodSight){camera, aim, !rig->aim.by_hand && glms_vec3_dot(aim, camera.forward) < ALONG_AIM};
}

// The share of `offset` that is free. Rays to each side keep the lens's corners out of the walls too.
static float free_share(const World *world, const Entity *entity, Axes axes, vec3s offset) {
    static const vec2s sides[] = {{{0, 0}}, {{1, 0}}, {{-1, 0}}, {{0, 1}}, {{0, -1}}};
    vec3s from = entity->body.position, way = glms_vec3_normalize(offset);
    float length_m = glms_vec3_norm(offset), free_m = length_m;
    for (int i = 0; i < COUNT_OF(sides); i++) {
        vec3s start = glms_vec3_add(
            from, axes_to_world(axes, v3(0, CLEARANCE_M * sides[i].x, CLEARANCE_M * sides[i].y)));
        RayHit hit =
            court_ray(world, entity->car.pod.frequency, start, v3_along(start, way, length_m + CLEARANCE_M));
        free_m = hit.found ? fminf(free_m, glms_vec3_distance(start, hit.point) - CLEARANCE_M) : free_m;
    }
    return fmaxf(free_m, 0) / length_m;
}

Camera camera_of_pod(CameraRig *rig, const World *world, const WorldState *shown, float dt_s) {
    const Entity *entity = &shown->entities[rig->seat];
    CameraMotion *motion = &rig->motion;
    bool overhead = rig->kind == CAMERA_TOP_DOWN, inside = camera_is_first_person(rig->kind);
    bool watches_burst = inside && entity->car.pod.dead_ticks > POD_MOVED_TICKS;
    vec2s angles = angles_of(rig, entity);
    angles.y = overhead ? -OVERHEAD_DIP_RAD : angles.y;
    Camera camera = {entity->body.position, camera_direction(angles.x, angles.y),
                     camera_direction(angles.x, angles.y + PI / 2), FOV_RAD};
    Axes axes = {camera.forward, glms_vec3_cross(camera.up, camera.forward), camera.up};
    vec3s offset = axes_to_world(axes, overhead ? overhead_m : (inside ? dead_m : chase_m));

    float share = inside && !watches_burst ? 0 : free_share(world, entity, axes, offset);
    bool unbroken = motion->started && motion->kind == rig->kind && motion->seat == rig->seat &&
                    motion->resets == entity->car.resets;
    if (unbroken) {
        share = fminf(share, lerp(share, 1 - motion->pull.value, expf(-dt_s / EASE_OUT_S)));
    }
    *motion = (CameraMotion){true,
                             rig->kind,
                             rig->seat,
                             entity->car.resets,
                             {entity->body.position, entity->body.velocity, camera.forward},
                             .pull.value = 1 - share};
    camera.position = v3_along(camera.position, offset, share);
    return camera;
}
