// A hover pod: a car of CAR_CLASS_POD, whose own state is Car.pod. It is a ball that never tips, and its body
// faces where it aims. All that is here is predicted by clients; health is the rules' business.
//
// Of a Command it takes `throttle` less `brake` forwards, `strafe` to the left, the aim, BUTTON_FIRE and
// `frequency`.
#pragma once

#include "sim/world.h"

#define POD_RADIUS_M 0.8f
#define POD_HOVER_M 1.1f // of its centre, which is also the eye and the muzzle, above the floor
#define POD_SPEED_MPS 11.0f
#define POD_MAX_PITCH_RAD 1.45f
#define POD_MIN_FLOOR_Z 0.72f // of the normal of the steepest slope that it climbs

enum {
    POD_HEALTH = 100,
    POD_SHIFT_TICKS = 45,
    POD_DEAD_TICKS = 3 * TICK_HZ,
    POD_MOVED_TICKS = 36,            // with this many of those left, it is put where it will wake
    POD_GIVE_UP_TICKS = 2 * TICK_HZ, // of BUTTON_RESET, counted in Car.stranded_ticks: the way out of a pit
    POD_PROTECTED_TICKS = 150,
};

// How many frequencies the match has.
static inline int world_ring(const World *world) {
    return twist_value(&world->setup.twists, TWIST_FREQUENCIES);
}

static inline bool seat_has_pod(const World *world, int seat) {
    return world_car_spec(world, seat)->car_class == CAR_CLASS_POD;
}

static inline bool pod_is_alive(const Pod *pod) {
    return pod->dead_ticks == 0;
}

// Aim is absolute. A pod ignores it in the countdown and while dead, which is when the rules turn it to face
// out of a spawn. Whoever aims must take theirs from the pod then, and whenever Car.resets changes.
static inline bool pod_takes_aim(const WorldState *state, int seat) {
    return state->tick >= 0 && pod_is_alive(&state->entities[seat].car.pod);
}

float pod_yaw_rad(const Entity *entity);
// A unit vector.
vec3s pod_aim(const Entity *entity);
// Whether they are different pods that are not of one team.
bool pods_are_enemies(const WorldState *state, int seat, int other);

// The first piece of the court that something of that frequency meets; white meets them all. It works in a
// client's world and a replay's too.
RayHit court_ray(const World *world, Frequency frequency, vec3s from, vec3s to);
// Whether there is any.
bool court_blocks(const World *world, Frequency frequency, vec3s from, vec3s to);
// Whether the pod could be of that frequency where it is, clear of walls, floors and other pods. A shift
// waits until it could.
bool pod_has_room(const World *world, int seat, Frequency frequency);

// Stands it at rest on `ground`, as a jump.
void pod_place(World *world, int seat, Pose ground);
// Where a pod that was moving like that will be. Clients and lag compensation both use this.
Body pod_reckon(const Body *body, const PodCourse *course, float elapsed_s);

// These stand in for the car's own.
void pod_spawn(World *world, int seat, Pose ground);
void pod_before_physics(World *world, int seat, Command command);
void pod_after_physics(World *world, int seat);
