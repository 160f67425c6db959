#include "view/particles.h"

// Past its kind's distance a crowd thins out, the highest ranks first, and none is left at this many times
// it.
#define LAST_DISTANCE 5.0f
#define THINNING_BAND 0.25f
#define BOUNCE 0.35f
#define LONGEST_STREAK_M 0.9f
#define FLUTTER_RADPS 4.2f

static const vec3s wind_mps = {{1.1f, 0.6f, 0}};

// Pairs are at birth and at death.
typedef struct {
    ParticleShape shape;
    float life_s;
    float radius_m[2];
    float opacity;
    float fade_in, fade_out;  // shares of its life
    vec3s glow[3];            // at birth, in mid-life and at death
    float drag_per_s;         // how soon it comes to drift with the wind
    float rise_mps;           // and how fast it then rises
    float streak_s;           // it is stretched over the way it goes in this time
    float tallness, wideness; // or else upwards or sideways, by these many radii
    float spin_radps, churn_per_s;
    float flutter_m;
    float distance_m; // within which all are drawn, on the high preset
} Style;

static const Style styles[PARTICLE_KIND_COUNT] = {
    [PARTICLE_TYRE_SMOKE] = {PARTICLE_SHAPE_PUFF,
                             1.9f,
                             {0.22f, 1.4f},
                             0.42f,
                             0.015f,
                             1,
                             .drag_per_s = 1.7f,
                             .rise_mps = 0.55f,
                             .streak_s = 0.012f,
                             .churn_per_s = 0.08f,
                             .distance_m = 45},
    [PARTICLE_DUST] = {PARTICLE_SHAPE_PUFF,
                       1.5f,
                       {0.22f, 1.3f},
                       0.5f,
                       0.015f,
                       1,
                       .drag_per_s = 1.6f,
                       .rise_mps = 0.35f,
                       .streak_s = 0.015f,
                       .churn_per_s = 0.08f,
                       .distance_m = 45},
    [PARTICLE_PLUME] = {PARTICLE_SHAPE_PUFF,
                        3.6f,
                        {0.35f, 3.2f},
                        0.45f,
                        0.06f,
                        1,
                        .drag_per_s = 1.6f,
                        .rise_mps = 0.8f,
                        .spin_radps = 0.7f,
                        .churn_per_s = 0.03f,
                        .distance_m = 90},
    [PARTICLE_GRIT] = {PARTICLE_SHAPE_FLAKE,
                       0.7f,
                       {0.028f, 0.028f},
                       1,
                       0.01f,
                       0.2f,
                       .drag_per_s = 0.7f,
                       .rise_mps = -14,
                       .streak_s = 0.004f,
                       .distance_m = 14},
    [PARTICLE_SPRAY] = {PARTICLE_SHAPE_PUFF,
                        0.7f,
                        {0.13f, 0.8f},
                        0.3f,
                        0.02f,
                        1,
                        .drag_per_s = 1.1f,
                        .rise_mps = -0.2f,
                        .streak_s = 0.045f,
                        .churn_per_s = 0.3f,
                        .distance_m = 35},
    [PARTICLE_SPARK] = {PARTICLE_SHAPE_GLINT,
                        0.6f,
                        {0.016f, 0.008f},
                        0.6f,
                        0.01f,
                        0.4f,
                        {{{16, 9, 2.6f}}, {{9, 2.6f, 0.3f}}, {{3, 0.3f, 0.02f}}},
                        .drag_per_s = 0.8f,
                        .rise_mps = -12,
                        .streak_s = 0.016f,
                        .distance_m = 40},
    [PARTICLE_FLAME] = {PARTICLE_SHAPE_FLAME,
                        0.8f,
                        {0.95f, 0.45f},
                        0.4f,
                        0.2f,
                        0.6f,
                        {{{3.4f, 1.6f, 0.3f}}, {{2.6f, 0.7f, 0.05f}}, {{1.3f, 0.12f, 0.01f}}},
                        .drag_per_s = 2,
                        .rise_mps = 4.6f,
                        .tallness = 0.8f,
                        .churn_per_s = 0.5f,
                        .distance_m = 110},
    [PARTICLE_FIRE_SMOKE] = {PARTICLE_SHAPE_PUFF,
                             3.4f,
                             {0.9f, 2.6f},
                             0.6f,
                             0.2f,
                             0.7f,
                             {{{0.7f, 0.16f, 0.015f}}, {{0.05f, 0.012f, 0.004f}}},
                             .drag_per_s = 1,
                             .rise_mps = 2.4f,
                             .spin_radps = 0.6f,
                             .churn_per_s = 0.04f,
                             .distance_m = 130},
    [PARTICLE_EMBER] = {PARTICLE_SHAPE_GLINT,
                        2.8f,
                        {0.06f, 0.025f},
                        0.4f,
                        0.05f,
                        0.5f,
                        {{{12, 5, 0.8f}}, {{8, 1.8f, 0.12f}}, {{3, 0.25f, 0.01f}}},
                        .drag_per_s = 0.9f,
                        .rise_mps = 0.6f,
                        .streak_s = 0.007f,
                        .flutter_m = 0.3f,
                        .distance_m = 50},
    [PARTICLE_MIST] = {PARTICLE_SHAPE_PUFF,
                       16,
                       {2, 3.4f},
                       0.42f,
                       0.4f,
                       0.5f,
                       .drag_per_s = 1,
                       .wideness = 3.2f,
                       .churn_per_s = 0.008f,
                       .distance_m = 130},
    [PARTICLE_SPLASH] = {PARTICLE_SHAPE_PUFF,
                         0.22f,
                         {0.012f, 0.04f},
                         0.5f,
                         0.05f,
                         0.9f,
                         .drag_per_s = 8,
                         .streak_s = 0.005f,
                         .wideness = 0.8f,
                         .distance_m = 14},
    [PARTICLE_FALLING_LEAF] = {PARTICLE_SHAPE_FLAKE,
                               7,
                               {0.13f, 0.13f},
                               1,
                               0.1f,
                               0.06f,
                               .drag_per_s = 1,
                               .rise_mps = -1.15f,
                               .spin_radps = 5,
                               .flutter_m = 0.35f,
                               .distance_m = 35},
    [PARTICLE_KICKED_LEAF] = {PARTICLE_SHAPE_FLAKE,
                              2.2f,
                              {0.08f, 0.08f},
                              1,
                              0.02f,
                              0.15f,
                              .drag_per_s = 1.6f,
                              .rise_mps = -1.5f,
                              .spin_radps = 12,
                              .flutter_m = 0.2f,
                              .distance_m = 25},
};

float particle_life_s(ParticleKind kind) {
    return styles[kind].life_s;
}

vec3s particle_scatter(Random *random, vec3s reach) {
    for (int axis = 0; axis < 3; axis++) {
        reach.raw[axis] *= random_range(random, -1, 1);
    }
    return reach;
}

typedef struct {
    vec3s position, velocity;
} Flight;

static Flight flight_at(const Launch *launch, const Style *style, float age_s) {
    vec3s drift = v3(wind_mps.x, wind_mps.y, style->rise_mps);
    vec3s excess = glms_vec3_sub(launch->velocity, drift);
    float left = expf(-style->drag_per_s * age_s);
    Flight flight = {
        v3_along(v3_along(launch->position, drift, age_s), excess, (1 - left) / style->drag_per_s),
        v3_along(drift, excess, left)};
    if (style->flutter_m > 0) {
        float phase = FLUTTER_RADPS * age_s + 100 * launch->rank;
        vec3s swing = v3(sinf(phase), sinf(0.73f * phase), 0.3f * cosf(2 * phase));
        flight.position = v3_along(flight.position, swing, style->flutter_m * (1 - left));
    }
    if (style->rise_mps < 0 && flight.position.z < launch->floor_m) {
        // Each bounce is too brief to see, so it only skims along.
        float sunk_m = launch->floor_m - flight.position.z;
        flight.position.z = launch->floor_m + BOUNCE * sunk_m / (1 + 2 * sunk_m);
        flight.velocity.z = 0;
    }
    return flight;
}

static vec3s stretch_of(const Style *style, const Onlooker *onlooker, vec3s velocity, float radius_m) {
    const Camera *camera = &onlooker->scene->camera;
    vec3s streak = glms_vec3_scale(glms_vec3_sub(velocity, onlooker->eye_velocity), style->streak_s);
    streak = glms_vec3_divs(streak, fmaxf(glms_vec3_norm(streak) / LONGEST_STREAK_M, 1));
    streak.z += style->tallness * radius_m;
    return v3_along(streak, glms_vec3_cross(camera->forward, camera->up), style->wideness * radius_m);
}

static float crowd_share(const Style *style, const Onlooker *onlooker, vec3s position, float rank) {
    float distance = glms_vec3_distance(position, onlooker->scene->camera.position) /
                     (style->distance_m * onlooker->detail);
    float share = fminf(onlooker->detail, 1) * (1 + THINNING_BAND) * fminf(1 / distance, 1) *
                  ramp(LAST_DISTANCE, LAST_DISTANCE / 2, distance);
    return clamp((share - rank) / THINNING_BAND, 0, 1);
}

void particle_draw(const Onlooker *onlooker, const Launch *launch, float age_s) {
    const Style *style = &styles[launch->kind];
    float life = age_s / style->life_s;
    if (life <= 0 || life >= 1) {
        return;
    }
    Flight flight = flight_at(launch, style, age_s);
    float strength = launch->strength * crowd_share(style, onlooker, flight.position, launch->rank) *
                     smoothstep(0, style->fade_in, life) * square(ramp(1, 1 - style->fade_out, life));
    if (strength <= 0) {
        return;
    }
    // A cloud swells fastest at first, and a flame shrinks fastest at last.
    float grown = style->radius_m[1] > style->radius_m[0] ? 1 - square(1 - life) * (1 - life) : square(life);
    float radius_m = launch->size * lerp(style->radius_m[0], style->radius_m[1], grown);
    float turn_rad = 40 * launch->rank + style->spin_radps * sinf(300 * launch->rank) * age_s;
    int half = life >= 0.5f;
    vec3s glow = glms_vec3_lerp(style->glow[half], style->glow[half + 1], 2 * life - half);
    scene_add_particle(onlooker->scene,
                       &(Particle){.shape = style->shape,
                                   .position = flight.position,
                                   .radius_m = radius_m,
                                   .stretch = stretch_of(style, onlooker, flight.velocity, radius_m),
                                   .turn_rad = turn_rad,
                                   .albedo = launch->albedo,
                                   .opacity = style->opacity * strength,
                                   .glow = glms_vec3_scale(glow, strength),
                                   .rank = launch->rank,
                                   .churn = style->churn_per_s * age_s});
}

void particle_ring_add(ParticleRing *ring, Launch launch, float born_s) {
    ring->launches[ring->next] = launch;
    ring->born_s[ring->next] = born_s;
    ring->next = (ring->next + 1) % PARTICLE_RING_SIZE;
    ring->count = min_int(ring->count + 1, PARTICLE_RING_SIZE);
}

void particle_ring_draw(const ParticleRing *ring, const Onlooker *onlooker) {
    for (int age = ring->count; age > 0; age--) {
        int slot = wrap_int(ring->next - age, PARTICLE_RING_SIZE);
        particle_draw(onlooker, &ring->launches[slot], onlooker->time_s - ring->born_s[slot]);
    }
}
