// The pictures of every model of car. One garage serves the whole run.
#pragma once

#include "render/renderer.h"
#include "sim/world.h"

typedef struct Garage Garage;

Garage *garage_create(Renderer *renderer);
// Before the renderer is freed.
void garage_free(Garage *garage);

// Adds every car of the world with its lamps, and turns its wheels on by `dt_s`. The scene's camera
// must be set already. The car in `subject_seat`, or none for -1, is the scene's subject.
void garage_draw_cars(Garage *garage, Scene *scene, Quality quality, const World *world,
                      const WorldState *shown, int subject_seat, float dt_s);

// A car that is not in the world, such as a record lap's: see-through, with no shadow and no lamps.
typedef struct {
    Entity entity;
    int model;
    uint32_t tint;  // 0xRRGGBB
    float presence; // from 0, where it is left out, to 1
} Phantom;

enum { MAX_PHANTOMS = 2 };

// Each fades where it would hide the `subject`, or the road from the camera.
void garage_draw_phantoms(Garage *garage, Scene *scene, const Phantom phantoms[MAX_PHANTOMS],
                          const Entity *subject, float dt_s);

// Fills a cleared scene, camera and atmosphere included, with one car on a lit turntable. The car stands
// in the right-hand part of a view whose width over height is `aspect`, which leaves the left for a menu.
void garage_draw_turntable(Garage *garage, Scene *scene, const SeatSetup *seat, float turn_rad, float aspect);
