#include "render/sprites.h"

// A particle fades away as its radius grows over this share of half the view's height, or as it comes this
// near, so that none can blind the player or cut into the near plane.
#define FADE_FROM_SHARE 0.3f
#define FADE_TO_SHARE 0.62f
#define NEAR_FADE_FROM_M 2.2f
#define NEAR_FADE_TO_M 1.0f
// Smaller ones than this share of the view cost next to nothing, and are never thinned.
#define SPARED_COVER 0.0002f
// The ranks over which a thinned particle fades.
#define THINNING_BAND 0.15f
#define DEPTH_STEPS_PER_DOUBLING 48
#define LAMP_DISTANCE_M 110.0f
// The most light that lamps give a particle.
#define LAMP_LIMIT 1.1f

static float presence_of(const Particle *particle, const Lens *lens, vec3s local) {
    float reach_m = particle->radius_m + glms_vec3_norm(particle->stretch);
    if (local.z < NEAR_FADE_TO_M || fabsf(local.x) > local.z * lens->spread.x + reach_m ||
        fabsf(local.y) > local.z * lens->spread.y + reach_m) {
        return 0;
    }
    return smoothstep(FADE_TO_SHARE, FADE_FROM_SHARE, particle->radius_m / (local.z * lens->spread.y)) *
           ramp(NEAR_FADE_TO_M, NEAR_FADE_FROM_M, local.z);
}

// The share of the view that its quad takes, if it is stretched across the line of sight.
static float cover_of(const Particle *particle, const Lens *lens) {
    float depth_m = glms_vec3_dot(glms_vec3_sub(particle->position, lens->position), lens->forward);
    float length_m = particle->radius_m + glms_vec3_norm(particle->stretch);
    return particle->radius_m * length_m / (square(depth_m) * lens->spread.x * lens->spread.y);
}

static int cull(Sprites *sprites, const SceneLists *scene, const Lens *lens) {
    int count = 0;
    for (int i = 0; i < scene->particle_count; i++) {
        const Particle *particle = &scene->particles[i];
        vec3s local = lens_to_local(lens, particle->position);
        float presence = presence_of(particle, lens, local);
        if (presence > 0) {
            int step = min_int((int)(log2f(local.z / NEAR_FADE_TO_M) * DEPTH_STEPS_PER_DOUBLING),
                               SPRITE_DEPTH_STEPS - 1);
            sprites->choices[count++] = (SpriteChoice){particle, presence, step};
        }
    }
    return count;
}

// Drops the highest ranks. The share that is kept changes smoothly from frame to frame, so nothing pops.
static int thin(Sprites *sprites, int count, const Lens *lens, float overdraw) {
    float cover = 1e-6f;
    for (int i = 0; i < count; i++) {
        cover += cover_of(sprites->choices[i].particle, lens) * sqrtf(sprites->choices[i].presence);
    }
    float share = overdraw / cover;
    int kept = 0;
    for (int i = 0; i < count; i++) {
        SpriteChoice choice = sprites->choices[i];
        float fade = ramp(share, share * (1 - THINNING_BAND), choice.particle->rank);
        choice.presence *=
            lerp(1, fade, ramp(SPARED_COVER, 2 * SPARED_COVER, cover_of(choice.particle, lens)));
        if (choice.presence > 0) {
            sprites->choices[kept++] = choice;
        }
    }
    return kept;
}

static void gather_lamps(Sprites *sprites, const SceneLists *scene, const Lens *lens) {
    for (int i = 0; i < scene->light_count && sprites->lamp_count < SPRITE_MAX_LAMPS; i++) {
        const Light *light = &scene->lights[i];
        vec3s local = lens_to_local(lens, light->position);
        if (light->range_m > 0 && local.z > -light->range_m && glms_vec3_norm(local) < LAMP_DISTANCE_M) {
            sprites->lamps[sprites->lamp_count++] = light;
        }
    }
}

static vec3s lamplight_at(const Sprites *sprites, vec3s position) {
    vec3s sum = {0};
    for (int i = 0; i < sprites->lamp_count; i++) {
        const Light *lamp = sprites->lamps[i];
        vec3s offset = glms_vec3_sub(position, lamp->position);
        float reach2 = glms_vec3_norm2(offset) / square(lamp->range_m);
        if (reach2 >= 1) {
            continue;
        }
        float cone = 1;
        if (glms_vec3_norm2(lamp->direction) > 0) {
            cone = ramp(cosf(lamp->cone_rad), 1, glms_vec3_dot(lamp->direction, glms_vec3_normalize(offset)));
        }
        sum = v3_along(sum, lamp->colour, square((1 - reach2) * cone) / (1 + 7 * reach2));
    }
    return glms_vec3_divs(sum, 1 + glms_vec3_max(sum) / LAMP_LIMIT);
}

static Sprite sprite_of(const Sprites *sprites, SpriteChoice choice, const Lens *lens) {
    const Particle *particle = choice.particle;
    vec3s offset = glms_vec3_sub(particle->position, lens->position);
    vec3s glow = particle->glow;
    float lit =
        particle->opacity * ramp(LAMP_DISTANCE_M * 0.85f, LAMP_DISTANCE_M * 0.6f, glms_vec3_norm(offset));
    if (lit * glms_vec3_max(particle->albedo) > 0) {
        glow =
            v3_along(glow, glms_vec3_mul(lamplight_at(sprites, particle->position), particle->albedo), lit);
    }
    return (Sprite){.position = offset,
                    .radius_m = particle->radius_m,
                    .stretch = particle->stretch,
                    .turn_rad = particle->turn_rad,
                    .albedo = particle->albedo,
                    .opacity = particle->opacity * choice.presence,
                    .glow = glms_vec3_scale(glow, choice.presence),
                    .shape = particle->shape,
                    .pattern = {{particle->rank, particle->churn}}};
}

int sprites_choose(Sprites *sprites, const SceneLists *scene, const Lens *lens, float overdraw,
                   bool lamplit) {
    int count = thin(sprites, cull(sprites, scene, lens), lens, overdraw);
    sprites->lamp_count = 0;
    if (lamplit) {
        gather_lamps(sprites, scene, lens);
    }
    // A counting sort: it is stable, so neighbours do not trade places from frame to frame.
    int places[SPRITE_DEPTH_STEPS] = {0};
    for (int i = 0; i < count; i++) {
        places[sprites->choices[i].depth_step]++;
    }
    for (int step = 0, nearer = 0; step < SPRITE_DEPTH_STEPS; step++) {
        nearer += places[step];
        places[step] = count - nearer;
    }
    for (int i = 0; i < count; i++) {
        sprites->sorted[places[sprites->choices[i].depth_step]++] =
            sprite_of(sprites, sprites->choices[i], lens);
    }
    return count;
}
