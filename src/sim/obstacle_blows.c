#include "sim/obstacle_blows.h"

#include "sim/obstacle_spec.h"

static const float softest_knock_mps = 1.2f;
// Slower meetings than this do not bounce, and do not wake an obstacle that another leans on.
static const float gentle_mps = 0.6f;
// What is inside something else eases out, by this share of the depth in a tick and no faster than this.
static const float easing_share = 0.2f, easing_most_mps = 3;
// Things this far into each other, and closing no faster than this, only lean, and may sleep.
static const float leaning_m = 0.05f, leaning_mps = 0.05f;
// A car's ends and roof are rounded, so they throw things aside instead of herding them down the road.
static const float fanning = 0.55f;
// The share of its speed along a wall that a hard blow takes.
static const float wall_scrub = 0.25f;
// A path is tested at this many moments of a tick. At top speed they are a cone's width apart.
enum { MOMENTS = 4 };

// To other things an obstacle is a capsule along its axis.
typedef struct {
    vec3s middle, axis;
    float half_length_m, radius_m;
} Capsule;

static const ObstacleSpec *spec_of(const Entity *entity) {
    return &obstacle_specs[entity->obstacle.kind];
}

static Capsule capsule_of(const Entity *entity) {
    const ObstacleSpec *spec = spec_of(entity);
    vec3s axis = axes_of(entity->body.orientation).up;
    float radius_m = lerp(spec->foot_radius_m, spec->top_radius_m, 0.25f);
    return (Capsule){v3_along(entity->body.position, axis, spec->height_m / 2 - spec->centre_height_m), axis,
                     spec->height_m / 2 - radius_m, radius_m};
}

static vec3s core_nearest(const Capsule *capsule, vec3s point) {
    float along_m = glms_vec3_dot(glms_vec3_sub(point, capsule->middle), capsule->axis);
    return v3_along(capsule->middle, capsule->axis,
                    clamp(along_m, -capsule->half_length_m, capsule->half_length_m));
}

static float easing_mps(float depth_m) {
    return clamp(easing_share * depth_m * TICK_HZ, 0, easing_most_mps);
}

static void wake(Entity *entity) {
    entity->obstacle.moving_ticks = 1;
    entity->obstacle.still_ticks = 0;
}

void obstacle_report_knock(World *world, int index, int by, float closing_mps, vec3s position) {
    if (closing_mps >= softest_knock_mps) {
        world_knock(world, index, by, closing_mps, position);
    }
}

// From the box's surface to a point in its axes.
typedef struct {
    vec3s normal;
    float distance_m; // negative inside
} Gap;

static vec3s box_nearest(const Bulk *box, vec3s point) {
    return glms_vec3_minv(glms_vec3_maxv(point, box->low), box->high);
}

// The way out is never downwards, where the ground is.
static Gap gap_from_box(const Bulk *box, vec3s point) {
    point.z = fmaxf(point.z, box->low.z);
    vec3s out = glms_vec3_sub(point, box_nearest(box, point));
    float distance_m = glms_vec3_norm(out);
    if (distance_m > 1e-3f) {
        return (Gap){glms_vec3_divs(out, distance_m), distance_m};
    }
    float end_m = fmaxf(point.x - box->high.x, box->low.x - point.x);
    float side_m = fmaxf(point.y - box->high.y, box->low.y - point.y);
    return end_m > side_m ? (Gap){v3(copysignf(1, point.x), 0, 0), end_m}
                          : (Gap){v3(0, copysignf(1, point.y), 0), side_m};
}

static bool path_meets_box(const Bulk *box, vec3s start, vec3s velocity, float radius_m) {
    for (int moment = 0; moment <= MOMENTS; moment++) {
        vec3s point = v3_along(start, velocity, TICK_S * moment / MOMENTS);
        if (glms_vec3_distance(point, box_nearest(box, point)) < radius_m) {
            return true;
        }
    }
    return false;
}

// `way` is where the blow sends it, and `push_mps` how fast.
static void fling(Entity *entity, vec3s way, float push_mps) {
    const ObstacleSpec *spec = spec_of(entity);
    Body *body = &entity->body;
    float hard_mps = push_mps * ramp(1, 8, push_mps);
    body->velocity = v3_along(body->velocity, way, push_mps);
    // However fast the car, nothing is thrown higher than a house.
    const float loft_up_to_mps = 36;
    body->velocity.z += spec->loft * fminf(hard_mps, loft_up_to_mps);
    vec3s tumble = glms_vec3_cross(v3(0, 0, 1), way);
    // Each blow spins it a little differently.
    float twist = wrap_around(7 * (body->position.x + body->position.y), 1);
    body->spin = v3_along(body->spin, v3_along(v3(0, 0, twist), v3_along(tumble, way, twist), 1),
                          spec->tumble_per_m * hard_mps);
}

static void meet_striker(World *world, int index, const struct Striker *striker) {
    Entity *entity = &world->state.entities[index];
    Body *vehicle = &world->state.entities[striker->index].body;
    const Bulk *box = &striker->bulk;
    Axes axes = axes_of(vehicle->orientation);
    Capsule capsule = capsule_of(entity);
    vec3s middle = axes_to_local(axes, glms_vec3_sub(capsule.middle, vehicle->position));
    vec3s skin = glms_vec3_add(vehicle->position, axes_to_world(axes, box_nearest(box, middle)));
    vec3s lever = glms_vec3_sub(core_nearest(&capsule, skin), vehicle->position);
    vec3s start = axes_to_local(axes, lever);
    vec3s skin_velocity = glms_vec3_add(vehicle->velocity, glms_vec3_cross(vehicle->spin, lever));
    vec3s velocity = axes_to_local(axes, glms_vec3_sub(entity->body.velocity, skin_velocity));
    if (!path_meets_box(box, start, velocity, capsule.radius_m)) {
        return;
    }

    // The face is chosen before the move, so however fast the vehicle is, it is the one that arrives first.
    Gap gap = gap_from_box(box, start);
    float closing_mps = fmaxf(-glms_vec3_dot(velocity, gap.normal), 0);
    float depth_m = capsule.radius_m - gap.distance_m;
    if (closing_mps < leaning_mps && depth_m < leaning_m) {
        return;
    }
    float escape_mps = easing_mps(depth_m);
    float aside = fanning * clamp(start.y / box->high.y + copysignf(0.25f, start.y), -1, 1);
    vec3s local_way = glms_vec3_normalize(v3_along(gap.normal, v3(0, 1, 0), aside));
    vec3s way = axes_to_world(axes, local_way);

    const ObstacleSpec *spec = spec_of(entity);
    float share = box->mass_kg / (box->mass_kg + spec->mass_kg);
    float parting_mps = closing_mps * (closing_mps > gentle_mps ? 1 + spec->bounce : 1);
    float push_mps = parting_mps * share;
    fling(entity, way, push_mps);
    float leaving_mps = glms_vec3_dot(velocity, local_way) + parting_mps;
    entity->body.velocity =
        v3_along(entity->body.velocity, way, clamp(escape_mps - leaving_mps, 0, escape_mps));
    vec3s recoil = axes_to_world(axes, v3(gap.normal.x, gap.normal.y, 0));
    vehicle->velocity = v3_along(vehicle->velocity, recoil, push_mps - parting_mps);
    wake(entity);
    obstacle_report_knock(world, index, striker->index, closing_mps, skin);
}

void obstacle_meet_strikers(World *world, int index, const Strikers *strikers) {
    const Entity *entity = &world->state.entities[index];
    float reach_m = spec_of(entity)->height_m + glms_vec3_norm(entity->body.velocity) * TICK_S;
    for (const struct Striker *striker = strikers->items; striker < strikers->items + strikers->count;
         striker++) {
        if (glms_vec3_distance2(entity->body.position, striker->position) <
            square(reach_m + striker->reach_m)) {
            meet_striker(world, index, striker);
        }
    }
}

// From the other's surface to this one's, at the first moment of the tick that they touch, or else the last.
static Gap gap_between(const Entity *entity, const Entity *other) {
    Capsule own = capsule_of(entity);
    Capsule theirs = capsule_of(other);
    vec3s velocity = glms_vec3_sub(entity->body.velocity, other->body.velocity);
    Gap gap = {.distance_m = INFINITY};
    for (int moment = 0; moment <= MOMENTS && gap.distance_m > 0; moment++) {
        vec3s near = core_nearest(&own, core_nearest(&theirs, own.middle));
        vec3s apart = glms_vec3_sub(near, core_nearest(&theirs, near));
        gap.distance_m = glms_vec3_norm(apart) - own.radius_m - theirs.radius_m;
        // Mostly level, so that none comes to rest on another; and never nothing, for two in one place.
        gap.normal =
            glms_vec3_normalize(v3(apart.x + (entity < other ? 1e-3f : -1e-3f), apart.y, 0.2f * apart.z));
        own.middle = v3_along(own.middle, velocity, TICK_S / MOMENTS);
    }
    return gap;
}

static void meet_obstacle(World *world, int index, Entity *other) {
    Entity *entity = &world->state.entities[index];
    Gap gap = gap_between(entity, other);
    float closing_mps = glms_vec3_dot(glms_vec3_sub(other->body.velocity, entity->body.velocity), gap.normal);
    if (gap.distance_m > 0 || closing_mps < -gentle_mps) {
        return;
    }
    if (closing_mps < gentle_mps) {
        float escape_mps = fminf(easing_mps(-gap.distance_m - leaning_m), gentle_mps);
        entity->body.velocity =
            v3_along(entity->body.velocity, gap.normal, fmaxf(closing_mps + escape_mps, 0));
        return;
    }
    const ObstacleSpec *own = spec_of(entity);
    const ObstacleSpec *theirs = spec_of(other);
    float parting_mps = closing_mps * (1 + fminf(own->bounce, theirs->bounce));
    float share = own->mass_kg / (own->mass_kg + theirs->mass_kg);
    entity->body.velocity = v3_along(entity->body.velocity, gap.normal, parting_mps * (1 - share));
    fling(other, glms_vec3_negate(gap.normal), parting_mps * share);
    wake(other);
    obstacle_report_knock(world, index, -1, closing_mps,
                          glms_vec3_lerp(entity->body.position, other->body.position, 0.5f));
}

void obstacle_meet_obstacles(World *world, int index) {
    // The two largest, closing at top speed.
    const float reach_m = 3;
    Entity *entities = world->state.entities;
    for (int other = MAX_SEATS; other < MAX_ENTITIES; other++) {
        if (other != index && entities[other].type == ENTITY_OBSTACLE &&
            glms_vec3_distance2(entities[index].body.position, entities[other].body.position) <
                square(reach_m)) {
            meet_obstacle(world, index, &entities[other]);
        }
    }
}

// Returns whether it bounced.
static bool meet_wall(World *world, int index) {
    Entity *entity = &world->state.entities[index];
    Body *body = &entity->body;
    const ObstacleSpec *spec = spec_of(entity);
    float speed_mps = glms_vec3_norm(body->velocity);
    if (speed_mps < 1e-3f) {
        return false;
    }
    // It looks well ahead, because on a glancing path its side arrives long before its middle would.
    float ahead_s = TICK_S + 6 * spec->foot_radius_m / speed_mps;
    RayHit wall =
        physics_find_wall(world->physics, body->position, v3_along(body->position, body->velocity, ahead_s));
    float closing_mps = -glms_vec3_dot(body->velocity, wall.normal);
    float gap_m = glms_vec3_dot(glms_vec3_sub(body->position, wall.point), wall.normal) - spec->foot_radius_m;
    if (!wall.found || closing_mps <= 0 || closing_mps * TICK_S < gap_m) {
        return false;
    }
    vec3s along = v3_along(body->velocity, wall.normal, closing_mps);
    body->velocity = v3_along(glms_vec3_scale(along, 1 - wall_scrub * ramp(0, 5, closing_mps)), wall.normal,
                              spec->bounce * closing_mps);
    body->spin = glms_vec3_scale(body->spin, 1 - wall_scrub);
    obstacle_report_knock(world, index, -1, closing_mps,
                          v3_along(body->position, wall.normal, -spec->foot_radius_m));
    return true;
}

// A bounce may send it into another wall. In a corner that gives a third, it stops.
void obstacle_meet_walls(World *world, int index) {
    for (int bounces = 0; meet_wall(world, index); bounces++) {
        if (bounces == 2) {
            world->state.entities[index].body.velocity = glms_vec3_zero();
        }
    }
}
