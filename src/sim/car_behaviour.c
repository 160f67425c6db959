#include "sim/car_behaviour.h"

#include "sim/car.h"
#include "sim/items.h"
#include "sim/pod.h"

static BodyPresence stand_in(const Entity *entity) {
    return entity->car.ghost_ticks == 0 && pod_is_alive(&entity->car.pod) ? BODY_PUPPET : BODY_ABSENT;
}

static unsigned mask(const World *world, int seat) {
    return seat_has_pod(world, seat)
               ? frequency_mask(world->state.entities[seat].car.pod.frequency, world_ring(world))
               : PHYSICS_MEETS_ALL;
}

// It reaches the ground, so that nothing is run over.
static Bulk bulk(const World *world, int seat) {
    const CarSpec *spec = world_car_spec(world, seat);
    const float body_share = 0.75f; // of the height; the rest is roof
    return (Bulk){
        v3(-spec->length_m / 2, -spec->width_m / 2, -spec->centre_height_m),
        v3(spec->length_m / 2, spec->width_m / 2, body_share * spec->height_m - spec->centre_height_m),
        spec->mass_kg};
}

static int32_t jumps(const Entity *entity) {
    return entity->car.resets;
}

static bool pod_looks_different(const Pod *a, const Pod *b) {
    const float nod_rad = 0.1f;
    return a->frequency != b->frequency || a->shots != b->shots || a->health != b->health ||
           a->overheated != b->overheated || (a->protected_ticks > 0) != (b->protected_ticks > 0) ||
           fabsf(a->pitch_rad - b->pitch_rad) > nod_rad;
}

// Brake lamps, smoke and the start or end of a reset.
static bool looks_different(const Entity *sent, const Entity *now) {
    const Car *a = &sent->car;
    const Car *b = &now->car;
    float slip_change = 0;
    for (int i = 0; i < WHEEL_COUNT; i++) {
        slip_change = fmaxf(slip_change, fabsf(a->wheels[i].slip - b->wheels[i].slip));
    }
    return fabsf(a->brake - b->brake) > 0.4f || slip_change > 0.6f || a->handbrake != b->handbrake ||
           items_look_different(&a->items, &b->items) || (a->ghost_ticks > 0) != (b->ghost_ticks > 0) ||
           pod_looks_different(&a->pod, &b->pod);
}

static bool is_valid(const Entity *entity, const Level *level) {
    const Pod *pod = &entity->car.pod;
    bool valid = entity->car.nav_cell < level->road.count && pod->frequency < FREQUENCY_COUNT &&
                 pod->team <= TEAM_COUNT && pod->struck <= MAX_SEATS &&
                 entity->car.items.held < ITEM_KIND_COUNT;
    for (int i = 0; i < WHEEL_COUNT; i++) {
        valid = valid && entity->car.wheels[i].surface < SURFACE_COUNT;
    }
    return valid;
}

static void locate(Entity *entity, const Level *level) {
    car_note_place(&entity->car, nav_locate(level, entity->body.position));
}

// Only pods are found in a court.
static bool reckon(Entity *entity, const Level *level, float elapsed_s) {
    if (level->court) {
        entity->body = pod_reckon(&entity->body, &entity->car.pod.course, elapsed_s);
        // It wakes only when the server says so.
        int32_t *dead_ticks = &entity->car.pod.dead_ticks;
        *dead_ticks = max_int(*dead_ticks - (int)lrintf(elapsed_s * TICK_HZ), *dead_ticks > 0);
    }
    return level->court;
}

typedef struct {
    float height_m; // of the point, above it
    vec3s normal;
} Ground;

static Ground ground_under(const Level *level, NavPoint place, vec3s position, bool on_road) {
    if (on_road) {
        return (Ground){place.height_m, road_at(&level->road, place.distance_m).axes.up};
    }
    return (Ground){position.z - terrain_height(&level->terrain, v3_xy(position)),
                    terrain_normal(&level->terrain, v3_xy(position))};
}

// Keeps the height and the lean that the car had, relative to the ground that it has come to.
static void follow_ground(Entity *entity, const Entity *start, const Level *level, float turn_rad,
                          float elapsed_s) {
    Body *body = &entity->body;
    NavPoint from = nav_follow(level, start->body.position, start->car.nav_cell);
    NavPoint to = nav_follow(level, body->position, from.cell);
    car_note_place(&entity->car, to);
    Axes axes = axes_of(start->body.orientation);
    Ground before = ground_under(level, from, start->body.position, from.zone != ZONE_OFF_TRACK);
    Ground after = ground_under(level, to, body->position, from.zone != ZONE_OFF_TRACK);
    vec3s forward = turned_about_z(axes.forward, turn_rad);
    vec3s up = turned_about_z(axes.up, turn_rad);
    if (car_wheels_down(&start->car) >= 2) {
        body->position.z += before.height_m - after.height_m;
        body->velocity.z -= glms_vec3_dot(body->velocity, after.normal) * fminf(elapsed_s / 0.1f, 1);
        up = glms_vec3_normalize(
            glms_vec3_add(up, glms_vec3_sub(after.normal, turned_about_z(before.normal, turn_rad))));
        forward = v3_along(forward, up, -glms_vec3_dot(forward, up));
    } else {
        const float landed_m = 0.4f;
        body->position.z -=
            fminf(GRAVITY_MPS2 * square(elapsed_s) / 2, after.height_m - fminf(before.height_m, landed_m));
    }
    body->orientation = orientation_facing(forward, up);
}

const Behaviour car_behaviour = {
    .seated = true,
    .before_physics = car_before_physics,
    .apply_forces = car_apply_forces,
    .after_physics = car_after_physics,
    .stand_in = stand_in,
    .mask = mask,
    .bulk = bulk,
    .jumps = jumps,
    .looks_different = looks_different,
    .is_valid = is_valid,
    .locate = locate,
    .reckon = reckon,
    .follow_ground = follow_ground,
};

// Until a chaser is out, it has no body.
static void chaser_before_physics(World *world, int index, Command command) {
    if (world->state.entities[index].car.chase.out) {
        car_before_physics(world, index, command);
    }
}

static void chaser_after_physics(World *world, int index) {
    if (world->state.entities[index].car.chase.out) {
        car_after_physics(world, index);
    }
}

static BodyPresence chaser_stand_in(const Entity *entity) {
    return entity->car.chase.out ? stand_in(entity) : BODY_ABSENT;
}

const Behaviour chaser_behaviour = {
    .before_physics = chaser_before_physics,
    .apply_forces = car_apply_forces,
    .after_physics = chaser_after_physics,
    .stand_in = chaser_stand_in,
    .bulk = bulk,
    .jumps = jumps,
    .looks_different = looks_different,
    .is_valid = is_valid,
    .locate = locate,
    .follow_ground = follow_ground,
};
