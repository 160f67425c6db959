#include "render/sprites.h"

// A particle fades away as its radius grows over this share of its distance, or as it comes this
// near, so that none can blind the player or cut into the near plane.
#define FADE_FROM_SHARE 0.14f
#define FADE_TO_SHARE 0.3f
#define NEAR_FADE_FROM_M 2.2f
#define NEAR_FADE_TO_M 1.0f
// The share of the kept ranks over which a particle fades.
#define THINNING_BAND 0.35f
// Even where there is room, a vast and faint particle is not worth its pixels.
#define LARGEST_ALLOWANCE 8.0f
#define SMALLEST_ALLOWANCE 1e-3f
#define ALLOWANCE_ROUNDS 12
// However small it is, setting a quad up costs as much as filling this share of the view.
#define QUAD_COVER 0.00018f
#define YOUNG_RADIUS_M 0.6f
#define DEPTH_STEPS_PER_DOUBLING 48
#define LAMP_DISTANCE_M 110.0f
// The most light that lamps give a particle.
#define LAMP_LIMIT 0.65f

// The share of one of the view's sides that a span takes; the view runs from -1 to 1.
static float share_within(float centre, float reach) {
    return (clamp(centre + reach, -1, 1) - clamp(centre - reach, -1, 1)) / 2;
}

static SpriteChoice choice_of(const Particle *particle, const Lens *lens) {
    vec3s local = lens_to_local(lens, particle->position);
    if (local.z < NEAR_FADE_TO_M) {
        return (SpriteChoice){.particle = particle};
    }
    vec2s per_m = v2(1 / (local.z * lens->spread.x), 1 / (local.z * lens->spread.y));
    // As in particle.vert.
    vec3s stretch = v3_along(particle->stretch, glms_vec3_sub(particle->position, lens->position),
                             -glms_vec3_dot(particle->stretch, lens->forward) / local.z);
    float length_m = particle->radius_m + glms_vec3_norm(stretch);
    float inside = share_within(local.x * per_m.x, length_m * per_m.x) *
                   share_within(local.y * per_m.y, length_m * per_m.y);
    return (SpriteChoice){
        .particle = particle,
        .presence = smoothstep(FADE_TO_SHARE, FADE_FROM_SHARE, particle->radius_m / local.z) *
                    ramp(NEAR_FADE_TO_M, NEAR_FADE_FROM_M, local.z),
        .cover = inside > 0 ? QUAD_COVER + inside * particle->radius_m / length_m : 0,
        .depth_step = min_int((int)(log2f(local.z / NEAR_FADE_TO_M) * DEPTH_STEPS_PER_DOUBLING),
                              SPRITE_DEPTH_STEPS - 1)};
}

// The stronger it shows, the greater its claim. So is that of a young puff beside one that has spread out,
// which keeps a wake joined to its car.
static float claim_of(const SpriteChoice *choice) {
    const Particle *particle = choice->particle;
    float strength = choice->presence * fminf(particle->opacity + glms_vec3_max(particle->glow), 1);
    return strength * fminf(YOUNG_RADIUS_M / particle->radius_m, 1) * sqrtf(choice->cover);
}

static int cull(Sprites *sprites, const SceneLists *scene, const Lens *lens) {
    int count = 0;
    for (int i = 0; i < scene->particle_count; i++) {
        SpriteChoice choice = choice_of(&scene->particles[i], lens);
        if (choice.presence > 0 && choice.cover > 0) {
            choice.claim = claim_of(&choice);
            sprites->choices[count++] = choice;
        }
    }
    return count;
}

// Sparks, drops and leaves are seen one by one, so a missing one would show. Only clouds and fires are
// thinned.
static float allowed_cover(const SpriteChoice *choice, float allowance) {
    ParticleShape shape = choice->particle->shape;
    bool single = shape == PARTICLE_SHAPE_GLINT || shape == PARTICLE_SHAPE_FLAKE;
    return single ? 2 * choice->cover : allowance * choice->claim;
}

// The largest allowance with which the particles stay within `overdraw`.
static float allowance_of(const SpriteChoice *choices, int count, float overdraw) {
    float low = SMALLEST_ALLOWANCE;
    float high = LARGEST_ALLOWANCE;
    for (int round = 0; round < ALLOWANCE_ROUNDS; round++) {
        float middle = sqrtf(low * high);
        float total = 0;
        for (int i = 0; i < count; i++) {
            total += clamp(allowed_cover(&choices[i], middle), 0, choices[i].cover);
        }
        *(total > overdraw ? &high : &low) = middle;
    }
    return low;
}

// Of particles that cover twice what they are allowed, half are kept, and so on. The allowance changes
// smoothly from frame to frame, so nothing pops.
static int thin(Sprites *sprites, int count, float overdraw) {
    float allowance = allowance_of(sprites->choices, count, overdraw);
    int kept = 0;
    for (int i = 0; i < count; i++) {
        SpriteChoice choice = sprites->choices[i];
        float share = allowed_cover(&choice, allowance) / choice.cover;
        choice.presence *= ramp(share, share * (1 - THINNING_BAND), choice.particle->rank);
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
    int count = thin(sprites, cull(sprites, scene, lens), overdraw);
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
