#include "sim/damage.h"

// By how much a blow changes the car's speed. A scrape or a shove is harmless, and no one crash is the end.
static const float harmless_mps = 1.5f, damage_per_mps = 22, worst_blow = 300;

static const float burst_keeps_speed = 0.6f, burst_leap_mps = 4.5f, hulk_drag_per_s = 1.5f;

int32_t damage_after(int32_t damage, const Event *impact) {
    float blow = clamp(damage_per_mps * (impact->value / 100.0f - harmless_mps), 0, worst_blow);
    return min_int(damage + (int32_t)blow, DAMAGE_WRECKS);
}

void damage_burst(World *world, int seat) {
    Entity *entity = &world->state.entities[seat];
    entity->body.velocity = glms_vec3_scale(entity->body.velocity, burst_keeps_speed);
    entity->body.velocity.z += burst_leap_mps;
    fields_round(entity_fields[ENTITY_CAR], entity);
    world_emit(world,
               (Event){.type = EVENT_WRECK, .seat = seat, .other = -1, .time_ms = world_clock_ms(world)});
}

void damage_drag_hulk(World *world, int seat) {
    Entity *entity = &world->state.entities[seat];
    entity->body.velocity.x *= 1 - hulk_drag_per_s * TICK_S;
    entity->body.velocity.y *= 1 - hulk_drag_per_s * TICK_S;
    entity->body.spin.z = 0;
    entity->car.stranded_ticks = 0;
    entity->car.ghost_ticks = 2 * TICK_HZ;
    fields_round(entity_fields[ENTITY_CAR], entity);
}
