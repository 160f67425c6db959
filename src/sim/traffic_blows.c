#include "sim/traffic_blows.h"

#include "level/city/city.h"
#include "sim/traffic.h"
#include "sim/traffic_footprint.h"

enum { WALL_ROUNDS = 3 };

static const float bounce = 0.18f, friction = 0.3f;
// What overlaps by more than the slack is eased apart.
static const float slack_m = 0.03f, parting_per_s = 9, most_parting_mps = 3;
static const float reach_m = 10; // between the middles of two that touch
// A car is turned less than a plain box would be, which leaves its driver a chance.
static const float car_steadiness = 2;
static const float most_spin_radps = 5, heard_mps = 0.3f;
static const float trunk_m = 0.4f, widest_block_m = 260;

// One side of a blow. A wall has no body.
typedef struct {
    Body *body;
    vec2s lever;
    float per_kg, per_kg_m2;
} Party;

static Party party_of(World *world, const Footprint *footprint, vec2s point) {
    Entity *entity = &world->state.entities[footprint->index];
    bool seated = footprint->index < MAX_SEATS;
    float mass_kg = seated ? world_car_spec(world, footprint->index)->mass_kg
                           : traffic_specs[entity->traffic.kind].mass_kg;
    float gyration_m2 = (square(footprint->half_length_m) + square(footprint->half_width_m)) / 3;
    return (Party){&entity->body, glms_vec2_sub(point, footprint->at), 1 / mass_kg,
                   1 / (mass_kg * gyration_m2 * (seated ? car_steadiness : 1))};
}

static float speed_along(const Party *party, vec2s axis) {
    return party->body ? glms_vec2_dot(v3_xy(party->body->velocity), axis) +
                             party->body->spin.z * glms_vec2_cross(party->lever, axis)
                       : 0;
}

static float give_along(const Party *party, vec2s axis) {
    return party->per_kg + party->per_kg_m2 * square(glms_vec2_cross(party->lever, axis));
}

static void push(const Party *party, vec2s axis, float impulse_ns) {
    Body *body = party->body;
    if (body) {
        body->velocity = v3_along(body->velocity, v3(axis.x, axis.y, 0), impulse_ns * party->per_kg);
        body->spin.z =
            clamp(body->spin.z + glms_vec2_cross(party->lever, axis) * impulse_ns * party->per_kg_m2,
                  -most_spin_radps, most_spin_radps);
    }
}

// Returns the impulse between them.
static float collide(const Party *a, const Party *b, vec2s normal, float parting_mps) {
    float closing_mps = speed_along(a, normal) - speed_along(b, normal);
    float impulse_ns = fmaxf(closing_mps + fmaxf(bounce * closing_mps, parting_mps), 0) /
                       (give_along(a, normal) + give_along(b, normal));
    push(a, normal, -impulse_ns);
    push(b, normal, impulse_ns);
    vec2s across = v2_left(normal);
    float rub_ns = clamp((speed_along(a, across) - speed_along(b, across)) /
                             (give_along(a, across) + give_along(b, across)),
                         -friction * impulse_ns, friction * impulse_ns);
    push(a, across, -rub_ns);
    push(b, across, rub_ns);
    return impulse_ns;
}

static void knock(World *world, int index) {
    Motorist *motorist = &world->state.entities[index].traffic;
    motorist->state = TRAFFIC_SLIDING;
    motorist->lamps = TRAFFIC_BRAKING | TRAFFIC_LEFT | TRAFFIC_RIGHT;
    motorist->state_ticks = 0;
    world->shoved[index] = true;
}

static void strike(World *world, const Footprint *striker, const Footprint *struck, Overlap overlap) {
    Party a = party_of(world, striker, overlap.point), b = party_of(world, struck, overlap.point);
    float impulse_ns = collide(&a, &b, overlap.normal,
                               clamp((overlap.depth_m - slack_m) * parting_per_s, 0, most_parting_mps));
    if (impulse_ns == 0) {
        return;
    }
    knock(world, struck->index);
    if (striker->index >= MAX_SEATS) {
        knock(world, striker->index);
    } else if (impulse_ns * a.per_kg > heard_mps) {
        world_emit(world, (Event){.type = EVENT_IMPACT,
                                  .seat = striker->index,
                                  .other = -1,
                                  .value = (int32_t)(impulse_ns * a.per_kg * 100),
                                  .position = v3(overlap.point.x, overlap.point.y, a.body->position.z),
                                  .entity = struck->index});
    }
}

void traffic_take_blows(World *world, int striker) {
    const Entity *entities = world->state.entities;
    if (striker < MAX_SEATS &&
        behaviour_of(&entities[striker])->stand_in(&entities[striker]) == BODY_ABSENT) {
        return;
    }
    Footprint own = footprint_of(world, striker);
    Footprints near;
    footprints_near(world, own.at, reach_m, striker, &near);
    for (const Footprint *other = near.items; other < near.items + near.count; other++) {
        const Entity *entity = &entities[other->index];
        if (entity->type != ENTITY_TRAFFIC || entities[striker].body.position.z - entity->body.position.z >
                                                  traffic_specs[entity->traffic.kind].height_m + 0.3f) {
            continue;
        }
        Overlap overlap = footprints_overlap(&own, other);
        if (overlap.depth_m > 0) {
            strike(world, &own, other, overlap);
        }
    }
}

// The overlap's normal points into the wall. Returns whether they touch.
static bool rebound(World *world, Footprint *own, Overlap overlap) {
    if (overlap.depth_m <= 0) {
        return false;
    }
    Party party = party_of(world, own, overlap.point);
    collide(&party, &(Party){0}, overlap.normal, 0);
    own->at = v2_along(own->at, overlap.normal, -overlap.depth_m);
    party.body->position = v3(own->at.x, own->at.y, party.body->position.z);
    return true;
}

// How far the footprint reaches past a line, in the direction of `normal`.
static Overlap past_line(const Footprint *own, vec2s on_line, vec2s normal) {
    Overlap deepest = {-INFINITY, normal, own->at};
    for (int i = 0; i < FOOTPRINT_CORNERS; i++) {
        vec2s corner = footprint_corner(own, i);
        float depth_m = glms_vec2_dot(glms_vec2_sub(corner, on_line), normal);
        if (depth_m > deepest.depth_m) {
            deepest = (Overlap){depth_m, normal, corner};
        }
    }
    return deepest;
}

static vec2s inwards(const Polygon *polygon, int edge) {
    return v2_left(glms_vec2_normalize(polygon_edge(polygon, edge)));
}

static Overlap into_plot(const Footprint *own, const Polygon *plot) {
    Overlap least = {.depth_m = INFINITY};
    for (int edge = 0; edge < plot->count && least.depth_m > 0; edge++) {
        Overlap overlap = past_line(own, plot->corners[edge], inwards(plot, edge));
        least = overlap.depth_m < least.depth_m ? overlap : least;
    }
    // A corner of the plot may be in one of its sides instead.
    vec2s normal = own->forward;
    for (int side = 0; side < FOOTPRINT_CORNERS && least.depth_m > 0; side++) {
        Overlap deepest = {-INFINITY, normal, own->at};
        for (int i = 0; i < plot->count; i++) {
            float depth_m = (side % 2 ? own->half_width_m : own->half_length_m) -
                            glms_vec2_dot(glms_vec2_sub(plot->corners[i], own->at), normal);
            deepest = depth_m > deepest.depth_m ? (Overlap){depth_m, normal, plot->corners[i]} : deepest;
        }
        least = deepest.depth_m < least.depth_m ? deepest : least;
        normal = v2_left(normal);
    }
    return least;
}

static bool meet_box(World *world, Footprint *own, vec2s at, vec2s forward, vec2s half_m) {
    if (glms_vec2_distance2(at, own->at) > square(half_m.x + half_m.y + reach_m)) {
        return false;
    }
    Footprint box = {.at = at, .forward = forward, .half_length_m = half_m.x, .half_width_m = half_m.y};
    return rebound(world, own, footprints_overlap(own, &box));
}

static bool meet_city(World *world, Footprint *own) {
    const City *city = world->level->city;
    bool touched = false;
    for (int i = 0; i < city->tree_count; i++) {
        touched |= meet_box(world, own, city->trees[i], own->forward, v2(trunk_m, trunk_m));
    }
    for (const Fixture *post = city->fixtures; post < city->fixtures + city->fixture_count; post++) {
        touched |= post->solid &&
                   meet_box(world, own, post->at, own->forward, v2(FIXTURE_RADIUS_M, FIXTURE_RADIUS_M));
    }
    for (const Sight *sight = city->sights; sight < city->sights + SIGHT_KIND_COUNT; sight++) {
        vec2s towards = glms_vec2_normalize(glms_vec2_sub(v3_xy(sight->position), own->at));
        touched |= rebound(
            world, own, past_line(own, v2_along(v3_xy(sight->position), towards, -sight->radius_m), towards));
    }
    for (const Ramp *ramp = city->ramps; ramp < city->ramps + city->ramp_count; ramp++) {
        touched |=
            meet_box(world, own, ramp->centre, ramp->direction, v2(ramp->half_length_m, ramp->half_width_m));
    }
    for (const Block *block = city->blocks; block < city->blocks + city->block_count; block++) {
        if (block->use == BLOCK_BUILT &&
            glms_vec2_distance2(block->plot.corners[0], own->at) < square(widest_block_m)) {
            touched |= rebound(world, own, into_plot(own, &block->plot));
        }
    }
    for (int edge = 0; edge < city->border.count; edge++) {
        touched |= rebound(
            world, own,
            past_line(own, city->border.corners[edge], glms_vec2_negate(inwards(&city->border, edge))));
    }
    return touched;
}

bool traffic_meet_walls(World *world, int index) {
    Footprint own = footprint_of(world, index);
    int rounds = 0;
    while (rounds < WALL_ROUNDS && meet_city(world, &own)) {
        rounds++;
    }
    return rounds > 0;
}
