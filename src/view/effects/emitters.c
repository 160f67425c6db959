#include "view/effects/emitters.h"

#define FIRST_SMOKING_SLIP 0.3f
#define FRONT_SHARE 0.35f
#define BLOWN_MPS 4.5f
// How hard a repulsor blows at rest, and how much of that shows on a clean, dry road.
#define IDLE_BLOWING 0.12f
#define ROAD_DUSTINESS 0.07f
#define SLIDING_DUSTINESS 0.3f
#define SPARKS_PER_SCRAPE 5.0f
#define SPARKS_PER_MPS 9.0f
#define MOST_SPARKS 70.0f
#define MOST_THUMP_PUFFS 7.0f

static const vec3s smoke_colour = {{0.8f, 0.8f, 0.84f}};
static const vec3s spray_colour = {{0.8f, 0.87f, 0.95f}};

typedef struct {
    float per_s;   // from a rear tyre, at most
    float carried; // the share of the car's velocity that it starts with
    float up_mps;
    float scatter_mps;
    float height_m;
} Throw;

static const Throw throws[PARTICLE_KIND_COUNT] = {
    [PARTICLE_TYRE_SMOKE] = {54, 0.72f, 0.7f, 1, 0.16f},
    [PARTICLE_DUST] = {64, 0.86f, 1.4f, 1.2f, 0.16f},
    [PARTICLE_PLUME] = {20, 0.7f, 1.6f, 1.4f, 0.3f},
    [PARTICLE_GRIT] = {70, 0.72f, 3, 1.8f, 0.08f},
    [PARTICLE_SPRAY] = {64, 0.88f, 1.7f, 1, 0.14f},
    [PARTICLE_KICKED_LEAF] = {5, 0.75f, 3.2f, 1.8f, 0.1f},
};

// `amount` runs from 0 to 1, and makes them both more and denser.
static void throw_from(Emitter *emitter, const Tread *tread, ParticleKind kind, float amount, vec3s albedo) {
    const Throw *throw = &throws[kind];
    Random *random = &emitter->random;
    bool solid = kind == PARTICLE_GRIT || kind == PARTICLE_KICKED_LEAF;
    int count = (int)(throw->per_s * TICK_S * sqrtf(amount) + random_range(random, 0, 1));
    for (int i = 0; i < count; i++) {
        // Spread through the tick, or at speed they would come in lumps.
        float ago_s = random_range(random, 0, TICK_S);
        Launch launch = {kind, v3_along(tread->position, tread->velocity, -ago_s), .albedo = albedo,
                         .strength = solid ? 1 : sqrtf(amount), .floor_m = tread->position.z};
        launch.position.z += throw->height_m;
        launch.velocity = v3_along(particle_scatter(random, glms_vec3_broadcast(throw->scatter_mps)),
                                   tread->velocity, throw->carried);
        launch.velocity.z += throw->up_mps;
        launch.size = random_range(random, 0.7f, 1.25f);
        launch.rank = random_range(random, 0, 1);
        particle_ring_add(emitter->ring, launch, emitter->time_s - ago_s);
    }
}

static void roll_on_loose_ground(Emitter *emitter, const Tread *tread, float share) {
    const Climate *climate = emitter->climate;
    float stirred =
        share * fminf(0.8f * ramp(2, 28, glms_vec3_norm(tread->velocity)) + 0.7f * tread->slip, 1);
    bool turf = tread->surface == SURFACE_GRASS;
    float dryness = turf && !climate->sandy ? 0.25f : 1;
    vec3s dust = climate_colour(climate->dust);
    throw_from(emitter, tread, PARTICLE_DUST, stirred * dryness * climate->dustiness, dust);
    throw_from(emitter, tread, PARTICLE_PLUME, stirred * square(dryness) * climate->plumes, dust);
    throw_from(emitter, tread, PARTICLE_GRIT, stirred,
               turf ? climate_colour(climate->turf) : glms_vec3_scale(dust, 0.35f));
}

static void kick_leaves(Emitter *emitter, const Tread *tread, float pace) {
    const Climate *climate = emitter->climate;
    if (climate->leaves > 0) {
        uint32_t colour = climate->leaf_colours[random_below(&emitter->random, CLIMATE_LEAF_COLOURS)];
        throw_from(emitter, tread, PARTICLE_KICKED_LEAF, climate->leaves * pace, climate_colour(colour));
    }
}

static void roll_on_road(Emitter *emitter, const Tread *tread, float share) {
    const Climate *climate = emitter->climate;
    float pace = share * ramp(8, 45, glms_vec3_norm(tread->velocity));
    float sliding = share * smoothstep(FIRST_SMOKING_SLIP, 1, tread->slip);
    if (climate->raining) {
        throw_from(emitter, tread, PARTICLE_SPRAY, fminf(pace + sliding, 1), spray_colour);
    } else {
        throw_from(emitter, tread, PARTICLE_TYRE_SMOKE, sliding, smoke_colour);
    }
    if (climate->road_dust > 0) {
        throw_from(emitter, tread, PARTICLE_PLUME, square(climate->road_dust) * pace,
                   climate_colour(climate->dust));
    }
    kick_leaves(emitter, tread, pace);
}

void emitter_roll(Emitter *emitter, const Tread *tread, bool front) {
    if (!tread->touching) {
        return;
    }
    float share = front ? square(FRONT_SHARE) : 1;
    if (tread_is_loose(tread)) {
        roll_on_loose_ground(emitter, tread, share);
    } else {
        roll_on_road(emitter, tread, share);
    }
}

void emitter_blow(Emitter *emitter, const Tread *tread, vec3s outwards, float throttle) {
    if (!tread->touching) {
        return;
    }
    const Climate *climate = emitter->climate;
    float pace = ramp(0, 35, glms_vec3_norm(tread->velocity));
    float blowing = IDLE_BLOWING + 0.2f * throttle + 0.25f * pace + 0.4f * tread->slip;
    Tread blast = *tread;
    blast.velocity = v3_along(v3_along(tread->velocity, outwards, BLOWN_MPS), tread->normal, -1);
    vec3s dust = climate_colour(climate->dust);
    if (climate->raining) {
        throw_from(emitter, &blast, PARTICLE_SPRAY, blowing, spray_colour);
    } else if (tread_is_loose(tread)) {
        blast.slip = blowing / 2;
        roll_on_loose_ground(emitter, &blast, FRONT_SHARE);
    } else {
        float dustiness = ROAD_DUSTINESS * (1 + climate->road_dust) + SLIDING_DUSTINESS * tread->slip;
        throw_from(emitter, &blast, PARTICLE_DUST, blowing * dustiness,
                   glms_vec3_lerp(dust, smoke_colour, 0.6f));
    }
    kick_leaves(emitter, &blast, pace);
}

void emitter_strike(Emitter *emitter, vec3s position, vec3s velocity, float closing_mps, float floor_m) {
    Random *random = &emitter->random;
    float scraping = SPARKS_PER_SCRAPE * ramp(3, 25, glms_vec3_norm(velocity));
    int count = (int)fminf(scraping + SPARKS_PER_MPS * closing_mps, MOST_SPARKS);
    float burst_mps = lerp(2.5f, 7, ramp(0, 8, closing_mps));
    for (int i = 0; i < count; i++) {
        float ago_s = random_range(random, 0, TICK_S);
        Launch launch = {PARTICLE_SPARK, v3_along(position, velocity, -ago_s), .strength = 1,
                         .floor_m = floor_m};
        launch.velocity = particle_scatter(random, glms_vec3_broadcast(burst_mps));
        launch.velocity = v3_along(launch.velocity, velocity, random_range(random, 0.6f, 0.95f));
        launch.velocity.z += 0.6f * burst_mps;
        launch.size = random_range(random, 0.6f, 1.3f);
        launch.rank = random_range(random, 0, 1);
        particle_ring_add(emitter->ring, launch, emitter->time_s - ago_s);
    }
}

void emitter_thump(Emitter *emitter, vec3s position, vec3s velocity, float closing_mps) {
    Random *random = &emitter->random;
    const Climate *climate = emitter->climate;
    float force = ramp(1, 20, closing_mps);
    for (int i = 0; i < 1 + (int)(MOST_THUMP_PUFFS * force); i++) {
        Launch launch = {climate->raining ? PARTICLE_SPRAY : PARTICLE_DUST, position,
                         .albedo = climate->raining ? spray_colour : climate_colour(climate->dust),
                         .strength = lerp(0.35f, 0.8f, force), .floor_m = position.z - 0.3f};
        launch.velocity =
            v3_along(particle_scatter(random, glms_vec3_broadcast(1 + 2 * force)), velocity, 0.4f);
        launch.size = random_range(random, 0.5f, 0.9f);
        launch.rank = random_range(random, 0, 1);
        particle_ring_add(emitter->ring, launch, emitter->time_s);
    }
}
