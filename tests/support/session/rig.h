// Worlds for scripted driving, and the handles that a test needs on a car.
#pragma once

#include "session/match.h"
#include "sim/car_controls.h"
#include "support/check.h"

#define KMH (1 / 3.6f)

// A tarmac plain, 3 km along x and 600 m across, that climbs eastwards by `grade`. A rail runs along
// y = PLAIN_WALL_Y_M and a tree stands at x = PLAIN_TREE_X_M, y = PLAIN_TREE_Y_M.
enum { PLAIN_WALL_Y_M = 280, PLAIN_TREE_X_M = 1000, PLAIN_TREE_Y_M = -280 };
Level *rig_plain(float grade);

// Adds `count` obstacles of every kind in turn, in rows of four across the road from `from_m` on.
void rig_strew(Track *track, int count, float from_m, float row_gap_m);

Setup rig_setup(int people, int bots, Skill skill, int laps);
// A race of people, all in one model of car, just after the green light.
World *rig_world(const Level *level, int seats, int car_model);
// Frees the world and its level.
void rig_free(World *world);

// Stands a seat's car on the road's plane at `at`, rolling straight ahead in a gear that suits the speed.
void rig_launch(World *world, int seat, vec2s at, float heading_rad, float speed_mps);
// The same at a place on the road, heading along it.
void rig_launch_on_road(World *world, int seat, float distance_m, float offset_m, float speed_mps);

// With the drift assist, as the game sends it.
Command rig_command(float steer, float throttle, float brake);
// Steps with one command in seat 0 and none in the others. Returns how many events of `counted` it had.
int rig_drive(World *world, Command command, float seconds, EventType counted);
int rig_count_events(const World *world, int seat, EventType type);

static inline Body *rig_body(World *world) {
    return &world->state.entities[0].body;
}

static inline Car *rig_car(World *world) {
    return &world->state.entities[0].car;
}

static inline float rig_speed_mps(World *world) {
    return glms_vec3_norm(rig_body(world)->velocity);
}

static inline void rig_hold(World *world, Command command, float seconds) {
    rig_drive(world, command, seconds, EVENT_TYPE_COUNT);
}
