#include "view/effects/particles.h"

// Past its kind's distance a crowd thins out, the highest ranks first, and none is left at this many times
// it.
#define LAST_DISTANCE 5.0f
#define THINNING_BAND 0.25f
#define RING_FADING_SHARE 0.3f
#define BOUNCE 0.35f
#define LONGEST_STREAK_M 0.9f
#define FLUTTER_RADPS 4.2f

static const vec3s wind_mps = {{1.1f, 0.6f, 0}};

vec3s particle_scatter(Random *random, vec3s reach) {
    for (int axis = 0; axis < 3; axis++) {
        reach.raw[axis] *= random_range(random, -1, 1);
    }
    return reach;
}

typedef struct {
    vec3s position, velocity;
} Flight;

static Flight flight_at(const Launch *launch, const ParticleStyle *style, float age_s) {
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

static vec3s stretch_of(const ParticleStyle *style, const Onlooker *onlooker, vec3s velocity,
                        float radius_m) {
    const Camera *camera = &onlooker->scene->camera;
    vec3s streak = glms_vec3_scale(glms_vec3_sub(velocity, onlooker->eye_velocity), style->streak_s);
    streak = glms_vec3_divs(streak, fmaxf(glms_vec3_norm(streak) / LONGEST_STREAK_M, 1));
    streak.z += style->tallness * radius_m;
    return v3_along(streak, glms_vec3_cross(camera->forward, camera->up), style->wideness * radius_m);
}

static float crowd_share(const ParticleStyle *style, const Onlooker *onlooker, vec3s position, float rank) {
    float distance = glms_vec3_distance(position, onlooker->scene->camera.position) /
                     (style->distance_m * onlooker->detail);
    float share = fminf(onlooker->detail, 1) * (1 + THINNING_BAND) * fminf(1 / distance, 1) *
                  ramp(LAST_DISTANCE, LAST_DISTANCE / 2, distance);
    return clamp((share - rank) / THINNING_BAND, 0, 1);
}

void particle_draw(const Onlooker *onlooker, const Launch *launch, float age_s) {
    const ParticleStyle *style = &particle_styles[launch->kind];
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
    float grown = style->radius_m[1] > style->radius_m[0] ? 1 - square(1 - life) : square(life);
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
        float age_s = onlooker->time_s - ring->born_s[slot];
        if (age_s < particle_styles[ring->launches[slot].kind].life_s) {
            Launch launch = ring->launches[slot];
            launch.strength *= ramp(1, 1 - RING_FADING_SHARE, (float)age / PARTICLE_RING_SIZE);
            particle_draw(onlooker, &launch, age_s);
        }
    }
}
