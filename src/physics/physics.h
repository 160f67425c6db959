// bullet3-c: our thin C interface to Bullet. Metres, z up.
//
// A world remembers nothing from one step to the next. A body is absent from a step unless the caller
// sets it beforehand, and the same bodies then give the same bits, whatever the world has stepped before.
#pragma once

#include "core/maths.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct PhysicsWorld PhysicsWorld;

PhysicsWorld *physics_create(void);
void physics_free(PhysicsWorld *world);
// Whether vehicles pass through each other, unless they are of one party.
void physics_set_contactless(PhysicsWorld *world, bool contactless);

// Add scenery and vehicles in the same order wherever results must agree. Arrays are borrowed.

typedef struct {
    const float *heights;
    int columns, rows;
    float cell_m;
    vec2s origin;
    float lowest_m, highest_m;
} PhysicsHeightfield;

typedef struct {
    const vec3s *vertices;
    const int32_t *indices;
    int vertex_count, triangle_count;
    // The first half of the triangles, rounded down, lie near each other, and so do the rest, and so on
    // within each half. That spares building a search tree, which is slow for a large mesh.
    bool ordered;
} PhysicsMesh;

// Wheels roll on ground. They pass through walls and posts, which only a chassis hits. A world has at most
// one heightfield.
void physics_add_ground_heights(PhysicsWorld *world, const PhysicsHeightfield *field);
void physics_add_ground_mesh(PhysicsWorld *world, const PhysicsMesh *mesh);
void physics_add_walls(PhysicsWorld *world, const PhysicsMesh *mesh);
void physics_add_post(PhysicsWorld *world, vec3s foot, float radius_m, float height_m);

// Two things meet only where their masks share a bit. Each has all of them unless it is given a mask.
enum { PHYSICS_MEETS_ALL = 0xff };
// One static body that is wall, floor and ceiling to chassis, balls and physics_cast. Wheels ignore it.
void physics_add_masked(PhysicsWorld *world, const PhysicsMesh *mesh, unsigned mask);

// Call once, after the last scenery and before any step or search for ground or walls.
void physics_settle_scenery(PhysicsWorld *world);

typedef struct {
    bool found;
    vec3s point, normal; // the normal faces the ray's start
} RayHit;

// The first ground on a short ray, and the first wall or post on any.
RayHit physics_find_ground(PhysicsWorld *world, vec3s from, vec3s to);
RayHit physics_find_wall(const PhysicsWorld *world, vec3s from, vec3s to);

// The first masked scenery that the mask meets.
RayHit physics_cast(const PhysicsWorld *world, vec3s from, vec3s to, unsigned mask);

// What last blocked a ray in one world. Zero is nothing.
typedef struct {
    int piece, node;
} Blocker;

// Whether there is any. It tries `likely` first and updates it, which saves time and never changes the
// answer.
bool physics_blocks(const PhysicsWorld *world, vec3s from, vec3s to, unsigned mask, Blocker *likely);
// Whether a ball is neither across nor inside any masked scenery that `mask` meets and `ignored` does not.
bool physics_has_room(const PhysicsWorld *world, vec3s centre, float radius_m, unsigned mask,
                      unsigned ignored);

enum { PHYSICS_WHEELS = 4 };

typedef struct {
    int number; // above those of all that were added before it; 0 for the next
    int party;  // 0 for none
    float mass_kg;
    // Unless this is 0 it is a smooth ball, with none of what follows: it has no weight, and never turns.
    float ball_radius_m;
    vec3s inertia;     // kg m² about the vehicle's own axes
    const vec3s *hull; // copied
    int hull_count;
    vec3s hubs[PHYSICS_WHEELS]; // at rest on level ground
    float wheel_radius_m;
    float spring_hz, damping_ratio;
} PhysicsVehicle;

void physics_add_vehicle(PhysicsWorld *world, const PhysicsVehicle *vehicle);

typedef struct {
    versors orientation;
    vec3s position;
    vec3s velocity;
    vec3s spin;       // rad/s about the world's axes
    int32_t zeros[3]; // in place of padding, so that equal states are equal byte for byte
} Body;

typedef enum {
    BODY_SOLID,
    BODY_GHOST, // passes through other bodies, but not through scenery
    // Stands for a vehicle that is simulated elsewhere. It has no springs or tyres and touches only solid
    // bodies. It keeps its real mass, because a kinematic body would hit like a wall.
    BODY_PUPPET,
    BODY_ABSENT,
} BodyPresence;

// `body` may be null if it is absent.
void physics_set_body(PhysicsWorld *world, int index, const Body *body, BodyPresence presence);
// It lasts until it is set again, so whoever changes masks sets one before every step.
void physics_set_mask(PhysicsWorld *world, int index, unsigned mask);
Body physics_body(const PhysicsWorld *world, int index);

typedef struct {
    bool grounded;
    vec3s point, normal;
    float load_n;
    float travel_m; // how much more the spring is compressed than at rest
} WheelContact;

// Called for each vehicle early in a step, once its springs have pushed. It changes the velocity and spin
// of `body` by what the tyres and the air do; gravity and collisions follow.
typedef void (*TyreModel)(void *context, int index, Body *body, const WheelContact wheels[PHYSICS_WHEELS]);

// Steps on different threads take turns, because all of Bullet's vehicles write to one shared body.
void physics_step(PhysicsWorld *world, float dt_s, TyreModel tyres, void *context);

typedef struct {
    int body, other; // `other` is -1 for scenery
    vec3s point;
    float impulse_ns;
} PhysicsHit;

// Fills in the last step's hits, one for each pair that pushed on each other, lowest bodies first. Returns
// how many.
int physics_hits(const PhysicsWorld *world, PhysicsHit *hits, int capacity);

#ifdef __cplusplus
}
#endif
