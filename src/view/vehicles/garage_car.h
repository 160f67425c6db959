// The meshes of one model of car, and how one car is put into a scene.
#pragma once

#include "art/car_body.h"
#include "render/renderer.h"
#include "sim/entity.h"
#include "sim/setup.h"

typedef struct {
    CarSpec spec;
    vec3s headlamp, tail_lamp, exhaust; // the left ones, in the car's own axes
    ThrusterStyle thruster;             // likewise
    MeshId layers[DETAIL_COUNT][LAYER_COUNT];
    MeshId movers[DETAIL_COUNT]; // a wheel, or a hovercraft's nozzle
    MeshId numbers[MAX_SEATS];
    MeshId ghost_body, ghost_mover, shadow, underglow;
    MeshId bonnet[LAYER_COUNT], cockpit, steering_wheel, needle;
} CarPicture;

void car_picture_create(CarPicture *picture, Renderer *renderer, int model);
void car_picture_free(CarPicture *picture, Renderer *renderer);

// One car at one moment.
typedef struct {
    Pose pose;
    const struct Modelled *modelled; // a body in place of its own, or null
    Colour paint;
    int seat; // gives its number; -1 for none
    Detail detail;
    float transparency;                  // above 0 the car is drawn as a ghost
    float paint_glow;                    // keeps the colour readable where no light falls
    float headlamps, braking, reversing; // each from 0 to 1
    float beams;                         // the share of the headlamps' light that reaches the road
    float halos;                         // from 0 to 1; the glow round its lamps and on the road behind it
    float airborne;                      // from 0 to 1; fades the contact shadow
    float backfire;                      // from 0 to 1; the flame at the exhaust
    float thrust;                        // from 0 to 1; a hovercraft's jets
    float steer_rad;
    float wheel_turn_rad[WHEEL_COUNT], wheel_travel_m[WHEEL_COUNT];
} CarLook;

// From the car's own axes to the world.
static inline vec3s car_look_point(const CarLook *look, vec3s local) {
    return glms_vec3_add(look->pose.position, axes_to_world(axes_of(look->pose.orientation), local));
}

void car_picture_draw(const CarPicture *picture, Scene *scene, const CarLook *look);
// As a transparent shell that glows in its paint, with no shadow.
void car_picture_draw_phantom(const CarPicture *picture, Scene *scene, const CarLook *look);

// What its driver sees of it, in place of car_picture_draw.
void car_picture_draw_cockpit(const CarPicture *picture, Scene *scene, const CarLook *look,
                              const Entity *entity);
// The light that its lamps throw. The less `detail`, the fewer lights do it.
void car_picture_light(const CarPicture *picture, Scene *scene, const CarLook *look, Detail detail);
