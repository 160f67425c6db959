#include "sim/obstacle.h"

#include "sim/obstacle_blows.h"
#include "sim/obstacle_spec.h"

enum {
    RIM_POINTS = 4,
    SOLVER_ROUNDS = 6,
    STILL_TICKS = 20,
    // From the first of these after a blow the ground grows ever stickier, so that by the second even a
    // barrel on a mountainside has stopped.
    TIRING_TICKS = 7 * TICK_HZ,
    TIRED_TICKS = 16 * TICK_HZ,
};

static const float still_mps = 0.12f, still_radps = 0.4f;
static const float tired_damping_per_s = 12;
static const float max_speed_mps = 90, max_spin_radps = 28;
static const float bounces_from_mps = 1.5f;
static const float touching_m = 0.01f;
// The ground is looked for from this far above it, which is more than it climbs in a tick and less than a
// bridge.
static const float look_from_m = 1.2f;

typedef struct {
    vec3s point, normal;
} Plane;

static Plane ground_under(World *world, vec3s position, float fall_m) {
    RayHit hit = physics_find_ground(world->physics, v3_along(position, v3(0, 0, 1), look_from_m),
                                     v3_along(position, v3(0, 0, -1), look_from_m + fall_m));
    if (hit.found) {
        return (Plane){hit.point, hit.normal};
    }
    const Terrain *terrain = &world->level->terrain;
    return (Plane){v3(position.x, position.y, terrain_height(terrain, v3_xy(position))), v3(0, 0, 1)};
}

static float height_above(Plane ground, vec3s point) {
    return glms_vec3_dot(glms_vec3_sub(point, ground.point), ground.normal);
}

// Where it may touch the ground: the lowest point of each end's rim, and three more round it to stand on.
// They are relative to its origin.
static void find_feet(const Body *body, const ObstacleSpec *spec, vec3s normal, vec3s feet[2 * RIM_POINTS]) {
    Axes axes = axes_of(body->orientation);
    vec3s down = v3_along(glms_vec3_negate(normal), axes.up, glms_vec3_dot(normal, axes.up));
    down = glms_vec3_norm(down) > 0.02f ? glms_vec3_normalize(down) : axes.forward;
    vec3s across = glms_vec3_cross(axes.up, down);
    const vec3s spokes[RIM_POINTS] = {down, glms_vec3_negate(down), across, glms_vec3_negate(across)};
    for (int i = 0; i < RIM_POINTS; i++) {
        feet[i] = v3_along(glms_vec3_scale(axes.up, -spec->centre_height_m), spokes[i], spec->foot_radius_m);
        feet[RIM_POINTS + i] = v3_along(glms_vec3_scale(axes.up, spec->height_m - spec->centre_height_m),
                                        spokes[i], spec->top_radius_m);
    }
}

static float clearance_m(const Body *body, const ObstacleSpec *spec, Plane ground) {
    vec3s feet[2 * RIM_POINTS];
    find_feet(body, spec, ground.normal, feet);
    float lowest_m = INFINITY;
    for (int i = 0; i < COUNT_OF(feet); i++) {
        lowest_m = fminf(lowest_m, height_above(ground, glms_vec3_add(body->position, feet[i])));
    }
    return lowest_m;
}

// One foot's dealings with the ground in a tick. Impulses are for each kilogram.
typedef struct {
    vec3s lever;
    float least_mps; // away from the ground
    float pressed_mps;
    vec3s rubbed_mps;
} Foot;

static vec3s velocity_at(const Body *body, vec3s lever) {
    return glms_vec3_add(body->velocity, glms_vec3_cross(body->spin, lever));
}

static void push_at(Body *body, vec3s lever, vec3s impulse_mps, float gyration_m2) {
    body->velocity = glms_vec3_add(body->velocity, impulse_mps);
    body->spin = v3_along(body->spin, glms_vec3_cross(lever, impulse_mps), 1 / gyration_m2);
}

static void solve_foot(Body *body, Foot *foot, vec3s normal, const ObstacleSpec *spec) {
    // As if it were as hard to turn about one axis as another, which for these shapes is nearly so.
    float gyration_m2 = square(spec->foot_radius_m) / 3 + square(spec->height_m) / 20;
    float give = 1 + glms_vec3_norm2(glms_vec3_cross(foot->lever, normal)) / gyration_m2;
    float lacking_mps = foot->least_mps - glms_vec3_dot(velocity_at(body, foot->lever), normal);
    float pressed_mps = fmaxf(foot->pressed_mps + lacking_mps / give, 0);
    push_at(body, foot->lever, glms_vec3_scale(normal, pressed_mps - foot->pressed_mps), gyration_m2);
    foot->pressed_mps = pressed_mps;

    vec3s velocity = velocity_at(body, foot->lever);
    vec3s sliding = v3_along(velocity, normal, -glms_vec3_dot(velocity, normal));
    vec3s rubbed = v3_along(foot->rubbed_mps, sliding, -1 / (1 + glms_vec3_norm2(foot->lever) / gyration_m2));
    rubbed = glms_vec3_scale(rubbed,
                             fminf(spec->friction * pressed_mps / fmaxf(glms_vec3_norm(rubbed), 1e-6f), 1));
    push_at(body, foot->lever, glms_vec3_sub(rubbed, foot->rubbed_mps), gyration_m2);
    foot->rubbed_mps = rubbed;
}

// Returns whether the ground pushed on it.
static bool meet_ground(World *world, int index, Plane ground) {
    Entity *entity = &world->state.entities[index];
    const ObstacleSpec *spec = &obstacle_specs[entity->obstacle.kind];
    Body *body = &entity->body;
    float falling_mps = -glms_vec3_dot(body->velocity, ground.normal);
    vec3s levers[2 * RIM_POINTS];
    Foot feet[2 * RIM_POINTS];
    find_feet(body, spec, ground.normal, levers);
    int count = 0;
    for (int i = 0; i < COUNT_OF(levers); i++) {
        // A foot may close its gap in this tick, but no more.
        float closable_mps =
            fmaxf(height_above(ground, glms_vec3_add(body->position, levers[i])), 0) * TICK_HZ;
        bool lands = falling_mps > fmaxf(closable_mps, bounces_from_mps);
        if (closable_mps < fmaxf(falling_mps, 0) + glms_vec3_norm(body->spin) * spec->height_m + 1) {
            feet[count++] =
                (Foot){.lever = levers[i], .least_mps = lands ? spec->bounce * falling_mps : -closable_mps};
        }
    }
    bool pressed = false;
    for (int i = 0; i < SOLVER_ROUNDS * count; i++) {
        solve_foot(body, &feet[i % count], ground.normal, spec);
        pressed = pressed || feet[i % count].pressed_mps > 0;
    }
    if (pressed) {
        // A rim that digs in at speed would vault it high into the air. A real one gives way.
        float rising_mps = glms_vec3_dot(body->velocity, ground.normal);
        float most_mps = fmaxf(fmaxf(-falling_mps, spec->bounce * falling_mps), spec->hop_mps);
        body->velocity = v3_along(body->velocity, ground.normal, fminf(most_mps - rising_mps, 0));
        obstacle_report_knock(world, index, -1, falling_mps, ground.point);
    }
    return pressed;
}

static vec3s shortened(vec3s vector, float by, float most) {
    float length = fmaxf(glms_vec3_norm(vector), 1e-6f);
    return glms_vec3_scale(vector, clamp(length - by, 0, most) / length);
}

static void slow_down(Entity *entity, const ObstacleSpec *spec, bool grounded) {
    Body *body = &entity->body;
    float speed_mps = glms_vec3_norm(body->velocity);
    float spin_radps = glms_vec3_norm(body->spin);
    float lost_share = spec->drag_per_m * speed_mps * TICK_S;
    float rolling_mps = 0;
    if (grounded) {
        lost_share += tired_damping_per_s * TICK_S *
                      square(ramp(TIRING_TICKS, TIRED_TICKS, entity->obstacle.moving_ticks));
        rolling_mps = spec->rolling_mps2 * TICK_S;
    }
    body->velocity = shortened(body->velocity, lost_share * speed_mps, max_speed_mps);
    body->spin =
        shortened(body->spin, lost_share * spin_radps + rolling_mps / spec->foot_radius_m, max_spin_radps);
}

static void advance(Body *body) {
    vec3s half_turn = glms_vec3_scale(body->spin, TICK_S / 2);
    versors turn = {{half_turn.x, half_turn.y, half_turn.z, 1}};
    body->orientation = glms_quat_normalize(glms_quat_mul(turn, body->orientation));
    body->position = v3_along(body->position, body->velocity, TICK_S);
}

static void consider_sleep(Entity *entity, bool grounded) {
    Body *body = &entity->body;
    Loose *loose = &entity->obstacle;
    bool still =
        grounded && glms_vec3_norm(body->velocity) < still_mps && glms_vec3_norm(body->spin) < still_radps;
    loose->still_ticks = still ? loose->still_ticks + 1 : 0;
    loose->moving_ticks++;
    if (loose->still_ticks >= STILL_TICKS || (grounded && loose->moving_ticks >= TIRED_TICKS)) {
        body->velocity = body->spin = glms_vec3_zero();
        loose->moving_ticks = loose->still_ticks = 0;
    }
}

static bool rests(const Entity *entity) {
    return entity->obstacle.moving_ticks == 0;
}

static void move(World *world, int index, const Strikers *strikers) {
    Entity *entity = &world->state.entities[index];
    obstacle_meet_strikers(world, index, strikers);
    if (rests(entity)) {
        return;
    }
    const ObstacleSpec *spec = &obstacle_specs[entity->obstacle.kind];
    Body *body = &entity->body;
    body->velocity.z -= GRAVITY_MPS2 * TICK_S;
    obstacle_meet_obstacles(world, index);
    vec3s ahead = v3_along(body->position, v3(body->velocity.x, body->velocity.y, 0), TICK_S);
    Plane ground = ground_under(world, ahead, fabsf(body->velocity.z) * TICK_S);
    slow_down(entity, spec, meet_ground(world, index, ground));
    obstacle_meet_walls(world, index);
    advance(body);
    float above_m = clearance_m(body, spec, ground);
    body->position.z -= fminf(above_m, 0) / fmaxf(ground.normal.z, 0.5f);
    consider_sleep(entity, above_m < touching_m);
    if (!terrain_contains(&world->level->terrain, v3_xy(body->position))) {
        world_remove(world, index);
    }
}

// It has been struck since.
static bool looks_different(const Entity *sent, const Entity *now) {
    return rests(sent) || now->obstacle.moving_ticks <= sent->obstacle.moving_ticks;
}

static bool is_valid(const Entity *entity, const Level *level) {
    (void)level;
    return entity->obstacle.kind < OBSTACLE_KIND_COUNT;
}

const Behaviour obstacle_behaviour = {
    .foreseen = true,
    .move = move,
    .rests = rests,
    .looks_different = looks_different,
    .is_valid = is_valid,
};

void obstacle_spawn(World *world, const Obstacle *obstacle) {
    Entity entity = obstacle_standing(world->level, obstacle);
    // The road's skirts, and the facets of its bends, are known only to the physics world.
    Plane ground = ground_under(world, entity.body.position, 0);
    entity.body.position.z -= clearance_m(&entity.body, &obstacle_specs[obstacle->kind], ground);
    world_add(world, &entity);
}
