#include "view/effects/wreck_fire.h"

#include "sim/damage.h"

enum { FIREBALL_FLAMES = 46, FIREBALL_PUFFS = 22, FIREBALL_EMBERS = 90 };
static const vec3s steam = {{0.6f, 0.6f, 0.62f}}, soot = {{0.035f, 0.033f, 0.03f}};

// Scatters it by up to `spread_m` and `spread_mps`, and through the tick.
static void scatter(Emitter *emitter, Launch launch, float spread_m, float spread_mps) {
    Random *random = &emitter->random;
    float early_s = random_range(random, 0, TICK_S);
    launch.position = v3_along(launch.position, launch.velocity, -early_s);
    launch.position = v3_along(launch.position, particle_scatter(random, v3(1, 1, 0.2f)), spread_m);
    launch.velocity = v3_along(launch.velocity, particle_scatter(random, v3(1, 1, 0.6f)), spread_mps);
    launch.size *= random_range(random, 0.7f, 1.3f);
    launch.rank = random_range(random, 0, 1);
    particle_ring_add(emitter->ring, launch, emitter->time_s - early_s);
}

static bool happens(Emitter *emitter, float per_s) {
    return random_range(&emitter->random, 0, 1) < per_s * TICK_S;
}

void emitter_burn(Emitter *emitter, const Body *body, const CarSpec *spec, int32_t damage) {
    if (damage < DAMAGE_SMOKES) {
        return;
    }
    bool wrecked = damage >= DAMAGE_WRECKS;
    vec3s bonnet = v3(0.3f * spec->length_m, 0, 0.68f * spec->height_m - spec->centre_height_m);
    Launch launch = {
        .kind = PARTICLE_ENGINE_SMOKE,
        .position = v3_along(body->position, axes_to_world(axes_of(body->orientation), bonnet), !wrecked),
        .velocity = v3_along(body->velocity, v3(0, 0, 1), 1.5f),
        .albedo = glms_vec3_lerp(steam, soot, ramp(DAMAGE_SMOKES, DAMAGE_BURNS, (float)damage)),
        .strength = lerp(0.6f, 1, ramp(DAMAGE_SMOKES, DAMAGE_WRECKS, (float)damage)),
        .size = wrecked ? 1.6f : 1};
    float spread_m = wrecked ? 0.8f : 0.35f;
    if (happens(emitter, 25 + glms_vec3_norm(body->velocity))) {
        scatter(emitter, launch, spread_m, 0.6f);
    }
    launch.kind = PARTICLE_ENGINE_FLAME;
    launch.albedo = v3(0, 0, 0);
    launch.size = wrecked ? 2 : 1;
    for (int i = 0; i < 2 && damage >= DAMAGE_BURNS; i++) {
        scatter(emitter, launch, spread_m, 0.8f);
    }
}

void emitter_blast(Emitter *emitter, const Body *body, const CarSpec *spec) {
    Launch launch = {.kind = PARTICLE_FIREBALL,
                     .position = body->position,
                     .velocity = v3_along(glms_vec3_scale(body->velocity, 1.1f), v3(0, 0, 1), 2),
                     .albedo = soot,
                     .strength = 1,
                     .size = 1,
                     .floor_m = body->position.z - spec->centre_height_m};
    for (int i = 0; i < FIREBALL_FLAMES; i++) {
        scatter(emitter, launch, 0.8f, 5);
    }
    launch.kind = PARTICLE_FIRE_SMOKE;
    launch.size = 0.7f;
    for (int i = 0; i < FIREBALL_PUFFS; i++) {
        scatter(emitter, launch, 0.8f, 2.5f);
    }
    launch.kind = PARTICLE_EMBER;
    for (int i = 0; i < FIREBALL_EMBERS; i++) {
        scatter(emitter, launch, 0.8f, 12);
    }
}
