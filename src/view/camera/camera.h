// Cameras that follow a car.
#pragma once

#include "render/scene.h"
#include "sim/world.h"
#include "view/camera/trackside.h"

typedef enum {
    CAMERA_CHASE,
    CAMERA_BONNET,
    CAMERA_COCKPIT,
    CAMERA_TOP_DOWN,
    CAMERA_TRACKSIDE,
    CAMERA_KIND_COUNT
} CameraKind;
extern const char *const camera_names[CAMERA_KIND_COUNT];

typedef struct {
    float value, rate;
} Spring;

// What a camera needs to know of its car.
typedef struct {
    vec3s position;
    vec3s velocity;
    vec3s heading; // where the camera should face; the shorter it is, the less sure
} CameraSubject;

// All that a camera carries from frame to frame.
typedef struct {
    bool started;
    CameraKind kind;
    int seat, resets;
    CameraSubject subject;
    float race_s;
    Spring yaw, pitch, glance, speed, sag;
    Spring pull; // the share of its distance that it has given up to a city's walls
    CameraPost post;
} CameraMotion;

// A player's own aim, which a pod's camera follows without waiting for a tick.
typedef struct {
    bool by_hand;
    int resets;       // the pod's, when it was last set
    vec2s angles_rad; // anticlockwise from east, and up
} PodAim;

// Zero is a chase camera on seat 0 that has yet to see its first frame. `kind` and `seat` may be changed
// between frames.
typedef struct {
    CameraKind kind;
    int seat;
    CameraMotion motion;
    PodAim aim;
} CameraRig;

// Moves the rig on by `dt_s`, with the same result at any frame rate.
Camera camera_follow(CameraRig *rig, const World *world, const WorldState *shown, float dt_s);

// Of the camera, roughly, as of the last camera_follow.
vec3s camera_velocity(const CameraRig *rig);

// The next of those that a car can be driven from.
CameraKind camera_next_kind(CameraKind kind);

// Where these two cameras are, in the car's own axes.
vec3s camera_bonnet_mount(const CarSpec *spec);
vec3s camera_cockpit_mount(const CarSpec *spec);
