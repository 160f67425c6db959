#include "sim/items.h"

#include "core/random.h"

enum { MOST_SLICKS = 20 };
static const float slick_behind_m = 4.8f;

// In hundredths, for the leader, the middle of the field and the last. Nobody is sure of anything, and what
// those behind get mostly helps them rather than harms the leader.
static const int odds[3][ITEM_KIND_COUNT] = {
    {[ITEM_BOOST] = 16, [ITEM_SHIELD] = 34, [ITEM_OIL] = 36, [ITEM_PHASE] = 14},
    {[ITEM_BOOST] = 26, [ITEM_SHIELD] = 14, [ITEM_OIL] = 16, [ITEM_PULSE] = 22, [ITEM_PHASE] = 22},
    {[ITEM_BOOST] = 40, [ITEM_SHIELD] = 5, [ITEM_OIL] = 3, [ITEM_PULSE] = 22, [ITEM_PHASE] = 30},
};

ItemKind items_draw(uint32_t seed, float behind) {
    Random random = random_stream(seed, "item");
    int row = behind > 0.5f;
    float left = random_range(&random, 0, 100);
    ItemKind kind = ITEM_NONE;
    do {
        kind++;
        left -= lerp(odds[row][kind], odds[row + 1][kind], 2 * behind - row);
    } while (left >= 0 && kind < ITEM_KIND_COUNT - 1);
    return kind;
}

static int32_t slick_jumps(const Entity *entity) {
    return entity->slick.born_tick;
}

const Behaviour slick_behaviour = {.rests = always_rests, .jumps = slick_jumps};
const Behaviour short_cut_behaviour = {.rests = always_rests};

// It falls to whatever is under it.
static void spill(World *world, int seat) {
    const float reach_m = 6;
    const Body *body = &world->state.entities[seat].body;
    vec3s forward = axes_of(body->orientation).forward;
    vec3s above = v3_along(v3_along(body->position, forward, -slick_behind_m), v3(0, 0, 1), 1);
    RayHit ground = physics_find_ground(world->physics, above, v3_along(above, v3(0, 0, -1), reach_m));
    if (ground.found) {
        vec3s along = v3_along(forward, ground.normal, -glms_vec3_dot(forward, ground.normal));
        world_add(world, &(Entity){.type = ENTITY_SLICK,
                                   .body = {.orientation = orientation_facing(along, ground.normal),
                                            .position = ground.point},
                                   .slick = {world->state.tick, world->state.tick + SLICK_TICKS}});
    }
}

static void smear(World *world, int seat) {
    Entity *entities = world->state.entities;
    for (Entity *entity = entities + MAX_SEATS; entity < entities + MAX_ENTITIES; entity++) {
        if (entity->type == ENTITY_SLICK &&
            glms_vec3_distance(entity->body.position, entities[seat].body.position) < 2 * SLICK_RADIUS_M) {
            entity->slick.dry_tick = min_int(entity->slick.dry_tick, world->state.tick + SLICK_DRYING_TICKS);
        }
    }
}

static void clear_away(World *world) {
    const Entity *entities = world->state.entities;
    int slicks = 0, oldest = -1;
    for (int i = MAX_SEATS; i < MAX_ENTITIES; i++) {
        const Entity *entity = &entities[i];
        if ((entity->type == ENTITY_PULSE && entity->pulse.spent_ticks >= PULSE_BURST_TICKS) ||
            (entity->type == ENTITY_SLICK && world->state.tick >= entity->slick.dry_tick)) {
            world_remove(world, i);
        } else if (entity->type == ENTITY_SLICK) {
            slicks++;
            oldest = oldest < 0 || entity->slick.born_tick < entities[oldest].slick.born_tick ? i : oldest;
        }
    }
    if (slicks > MOST_SLICKS) {
        world_remove(world, oldest);
    }
}

void items_apply_rules(World *world, const int *order, int count) {
    for (int place = 0; place < count; place++) {
        int seat = order[place];
        CarItems *items = &world->state.entities[seat].car.items;
        if (items->roll_ticks > 0 && items->held == ITEM_NONE) {
            uint32_t moment = (uint32_t)(world->state.tick * MAX_SEATS + seat);
            items->held =
                items_draw(world->level->track.terrain_seed ^ moment, (float)place / max_int(count - 1, 1));
        }
        if (items->slide_ticks == ITEM_SLIDE_TICKS) {
            smear(world, seat);
        }
        if (items->used == ITEM_OIL) {
            spill(world, seat);
        } else if (items->used == ITEM_PULSE) {
            Entity pulse = pulse_launched(world, seat, place > 0 ? order[place - 1] : -1);
            world_add(world, &pulse);
        }
    }
    clear_away(world);
}
