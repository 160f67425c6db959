// The cameras of a pod: from inside it, or from behind, and never through a wall that is solid for it.
#pragma once

#include "view/camera/camera.h"

// For any kind but trackside. Bonnet and cockpit are both the first person.
Camera camera_of_pod(CameraRig *rig, const World *world, const WorldState *shown, float dt_s);

// How a picture looks at a pod.
typedef struct {
    Camera camera;
    vec3s aim;     // a unit vector
    bool detached; // it does not look along that, and so has no crosshair or veils
} PodSight;

PodSight camera_pod_sight(const CameraRig *rig, const Entity *entity, Camera camera);

static inline bool camera_is_first_person(CameraKind kind) {
    return kind == CAMERA_COCKPIT || kind == CAMERA_BONNET;
}
