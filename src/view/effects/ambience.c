#include "view/effects/ambience.h"

#include "art/gateways.h"
#include "level/city/city.h"
#include "level/noise.h"
#include "view/camera/aim.h"

// Distances at a detail of 1.
#define FIRE_M 420.0f
#define MIST_M 330.0f
#define FIREFLIES_M 95.0f
#define LEAVES_M 80.0f
#define SPLASHES_M 26.0f
#define CITY_LEAVES_M 40.0f
#define CITY_SITE_M 16.0f

// The rain falls in a box that repeats through the world, and is drawn in the one just ahead of the camera.
#define RAIN_BOX_M 22.0f
#define RAIN_STREAK_S 0.017f
#define RAIN_RADIUS_M 0.006f
#define RAIN_OPACITY 0.6f
#define FIREFLY_RADIUS_M 0.042f
#define FIREFLY_STREAK_S 0.003f

enum { FLAMES = 230, FIRE_SMOKES = 26, EMBERS = 60, RAIN_DROPS = 1000 };
// A site is this many of the road's samples long, and has these many of each thing.
enum { SITE_SAMPLES = 8, SITE_MISTS = 2, SITE_FIREFLIES = 40, SITE_LEAVES = 22, SITE_SPLASHES = 70 };

static const vec3s rain_mps = {{2.2f, 1.2f, -15}};
static const vec3s water = {{0.85f, 0.92f, 1}};
static const vec3s soot = {{0.09f, 0.08f, 0.09f}};
static const vec3s firefly_glow = {{7, 9, 1.2f}};

// One of a crowd of sources, each of which launches a particle as its last one dies.
typedef struct {
    Random random; // for this launch
    float age_s;
    float place; // from 0 to 1, evenly through the crowd
    float rank;
} Source;

static Source source_at(Random stream, int index, int count, ParticleKind kind, float time_s) {
    float life_s = particle_styles[kind].life_s;
    Random own = noise_stream_at(stream, index, 0);
    float lives = time_s / life_s + random_range(&own, 0, 1);
    Source source = {noise_stream_at(own, 1, (int)floorf(lives)), (lives - floorf(lives)) * life_s, 0, 0};
    source.place = (index + random_range(&source.random, 0, 1)) / count;
    // Steps of the golden ratio leave no gaps in the crowd, whatever share of it is drawn.
    source.rank = fmodf(index * 0.618034f + random_range(&source.random, 0, 0.03f), 1);
    return source;
}

static void draw_fire_part(const Onlooker *onlooker, const Level *level, int gate_index, ParticleKind kind,
                           int count) {
    const Gate *gate = &level->gates[gate_index];
    Random stream = random_stream((uint32_t)(gate_index * PARTICLE_KIND_COUNT) + kind, "fire");
    float scale = gate->half_width_m / ARCH_HALF_WIDTH_M;
    for (int i = 0; i < count; i++) {
        Source source = source_at(stream, i, count, kind, onlooker->time_s);
        vec3s root = glms_vec3_add(arch_fire_point(level->track.theme, source.place),
                                   particle_scatter(&source.random, v3(0.65f, 0.35f, 0.3f)));
        Launch launch = {kind, v3_along(gate->centre, axes_to_world(gate->axes, root), scale), .strength = 1,
                         .rank = source.rank};
        launch.size = random_range(&source.random, 0.6f, 1.3f);
        launch.velocity =
            particle_scatter(&source.random, glms_vec3_broadcast(kind == PARTICLE_EMBER ? 3.5f : 0.6f));
        if (kind == PARTICLE_FIRE_SMOKE) {
            launch.albedo = soot;
            launch.position.z += 1.2f;
        }
        launch.velocity.z += 1;
        particle_draw(onlooker, &launch, source.age_s);
    }
}

static bool is_within(const Onlooker *onlooker, vec3s position, float distance_m) {
    const Camera *camera = &onlooker->scene->camera;
    const float site_reach_m = 45;
    vec3s offset = glms_vec3_sub(position, camera->position);
    return glms_vec3_norm(offset) < distance_m * onlooker->detail &&
           glms_vec3_dot(offset, camera->forward) > -site_reach_m;
}

static void draw_fires(const Onlooker *onlooker, const Level *level, float share) {
    for (int gate = 1; gate < level->gate_count; gate++) {
        if (!level->court && level_has_arch(level, gate) &&
            is_within(onlooker, level->gates[gate].centre, FIRE_M)) {
            draw_fire_part(onlooker, level, gate, PARTICLE_FIRE_SMOKE, (int)(FIRE_SMOKES * sqrtf(share)));
            draw_fire_part(onlooker, level, gate, PARTICLE_FLAME, (int)(FLAMES * share));
            draw_fire_part(onlooker, level, gate, PARTICLE_EMBER, (int)(EMBERS * sqrtf(share)));
        }
    }
}

// A short stretch of road and the land beside it.
typedef struct {
    const Onlooker *onlooker;
    const Level *level;
    const Climate *climate;
    int sample;
    vec2s square;   // in an open city, which has no one road: the corner of a square of ground
    float presence; // falls to 0 at the distance beyond which it is left out
} Site;

static Random site_stream(const Site *site, const char *purpose) {
    return random_stream(site->level->track.terrain_seed + (uint32_t)site->sample, purpose);
}

// On the road or the ground; `across` is in half widths of the road.
static vec3s site_point(const Site *site, float along, float across) {
    if (site->level->track.setting == SETTING_CITY) {
        vec2s within = v2(along, fminf(fabsf(across), 2) / 2 * copysignf(1, across) + 0.5f);
        return city_ground(site->level->city, v2_along(site->square, within, CITY_SITE_M));
    }
    const Road *road = &site->level->road;
    RoadSample sample = road_at(road, (site->sample + (along - 0.5f) * SITE_SAMPLES) * road->spacing_m);
    vec3s point = v3_along(sample.centre, sample.axes.left, across * sample.half_width_m);
    if (fabsf(across) * sample.half_width_m > sample.half_width_m + ROAD_VERGE_M) {
        point.z = terrain_height(&site->level->terrain, v3_xy(point));
    }
    return point;
}

// It lies beside the road, most of all where the land is lower, and now and then drifts across.
static void draw_mist(const Site *site) {
    Random stream = site_stream(site, "mist");
    float road_m = site->level->road.samples[site->sample].centre.z;
    for (int i = 0; i < SITE_MISTS; i++) {
        Source source = source_at(stream, i, SITE_MISTS, PARTICLE_MIST, site->onlooker->time_s);
        Launch launch = {PARTICLE_MIST, .albedo = climate_colour(site->climate->mist_colour)};
        launch.position =
            site_point(site, source.place, (i % 2 ? 1 : -1) * random_range(&source.random, 1, 9));
        launch.size = random_range(&source.random, 0.7f, 1.3f);
        launch.rank = random_range(&source.random, 0, 1);
        launch.strength =
            site->presence * site->climate->mist * lerp(0.25f, 1, ramp(5, -3, launch.position.z - road_m));
        // Through a long lens, one bank would veil the whole picture.
        launch.strength /= camera_zoom(site->onlooker->scene->camera);
        launch.position.z += 1.3f;
        particle_draw(site->onlooker, &launch, source.age_s);
    }
}

// They wander in swarms on the verges, and blink slowly.
static void draw_fireflies(const Site *site) {
    Random random = site_stream(site, "fireflies");
    float time_s = site->onlooker->time_s;
    float swarm =
        random_range(&random, 0.15f, 1) * site->climate->fireflies * fminf(site->onlooker->detail, 1);
    float side = random_chance(&random, 0.5f) ? 1 : -1;
    for (int i = 0; i < SITE_FIREFLIES * swarm; i++) {
        vec3s dice = particle_scatter(&random, v3(1, 1, 1));
        vec3s phase = particle_scatter(&random, v3(PI, PI, PI));
        float blink = smoothstep(-0.5f, 0.7f, sinf((1.7f + 0.6f * dice.z) * time_s + 5 * phase.x));
        vec3s home = site_point(site, 0.5f + 0.6f * dice.x, (i % 4 ? side : -side) * (2.1f + dice.y));
        vec3s wander = v3(1.3f * sinf(0.53f * time_s + phase.x), 1.3f * sinf(0.41f * time_s + phase.y),
                          1.7f + dice.z + 0.4f * sinf(0.9f * time_s + phase.z));
        scene_add_particle(
            site->onlooker->scene,
            &(Particle){.shape = PARTICLE_SHAPE_GLINT,
                        .position = glms_vec3_add(home, wander),
                        .radius_m = FIREFLY_RADIUS_M,
                        .stretch = glms_vec3_scale(site->onlooker->eye_velocity, FIREFLY_STREAK_S),
                        .glow = glms_vec3_scale(firefly_glow, blink * site->presence)});
    }
}

static void draw_leaves(const Site *site) {
    Random stream = site_stream(site, "leaves");
    float gust = random_range(&stream, 0.2f, 1) * site->climate->leaves;
    for (int i = 0; i < SITE_LEAVES * gust; i++) {
        Source source = source_at(stream, i, SITE_LEAVES, PARTICLE_FALLING_LEAF, site->onlooker->time_s);
        vec3s dice = particle_scatter(&source.random, v3(0.5f, 2.2f, 0.25f));
        vec3s ground = site_point(site, 0.5f + dice.x, dice.y);
        Launch launch = {PARTICLE_FALLING_LEAF,
                         v3(ground.x, ground.y, ground.z + 6.5f),
                         .albedo = climate_colour(site->climate->leaf_colours[i % CLIMATE_LEAF_COLOURS]),
                         .strength = site->presence,
                         .size = 1 + dice.z,
                         .floor_m = ground.z,
                         .rank = source.rank};
        particle_draw(site->onlooker, &launch, source.age_s);
    }
}

static void draw_splashes(const Site *site) {
    Random stream = site_stream(site, "splashes");
    for (int i = 0; i < SITE_SPLASHES; i++) {
        Source source = source_at(stream, i, SITE_SPLASHES, PARTICLE_SPLASH, site->onlooker->time_s);
        vec3s ground = site_point(site, source.place, random_range(&source.random, -1, 1));
        Launch launch = {PARTICLE_SPLASH, ground, v3(0, 0, 0.6f),     water,
                         site->presence,  1,      .rank = source.rank};
        particle_draw(site->onlooker, &launch, source.age_s);
    }
}

static void visit_site(Site site, vec3s centre, float distance_m, void (*draw)(const Site *site)) {
    const Onlooker *onlooker = site.onlooker;
    if (is_within(onlooker, centre, distance_m)) {
        float share =
            glms_vec3_distance(centre, onlooker->scene->camera.position) / (distance_m * onlooker->detail);
        site.presence = ramp(1, 0.7f, share);
        draw(&site);
    }
}

static void visit_squares(Site site, float distance_m, void (*draw)(const Site *site)) {
    vec2s eye = glms_vec2_divs(v3_xy(site.onlooker->scene->camera.position), CITY_SITE_M);
    int reach = 1 + (int)(distance_m * site.onlooker->detail / CITY_SITE_M);
    for (int row = (int)eye.y - reach; row <= (int)eye.y + reach; row++) {
        for (int column = (int)eye.x - reach; column <= (int)eye.x + reach; column++) {
            site.sample = row * 1000 + column;
            site.square = glms_vec2_scale(v2(column, row), CITY_SITE_M);
            visit_site(site, site_point(&site, 0.5f, 0), distance_m, draw);
        }
    }
}

static void visit_sites(Site site, float distance_m, void (*draw)(const Site *site)) {
    const Road *road = &site.level->road;
    for (site.sample = 0; site.sample < road->count; site.sample += SITE_SAMPLES) {
        visit_site(site, road->samples[site.sample].centre, distance_m, draw);
    }
}

static void draw_rain(const Onlooker *onlooker) {
    const Camera *camera = &onlooker->scene->camera;
    Random random = random_stream(0, "rain");
    vec3s middle = v3_along(camera->position, camera->forward, camera_zoom(*camera) * RAIN_BOX_M / 2);
    vec3s streak = glms_vec3_scale(v3_along(rain_mps, onlooker->eye_velocity, -0.5f), RAIN_STREAK_S);
    for (int i = 0; i < RAIN_DROPS * onlooker->detail; i++) {
        vec3s offset = glms_vec3_sub(particle_scatter(&random, glms_vec3_broadcast(RAIN_BOX_M / 2)), middle);
        offset = v3_along(offset, rain_mps, onlooker->time_s * random_range(&random, 0.8f, 1.2f));
        offset = v3(wrap_around(offset.x, RAIN_BOX_M), wrap_around(offset.y, RAIN_BOX_M),
                    wrap_around(offset.z, RAIN_BOX_M));
        scene_add_particle(onlooker->scene, &(Particle){.shape = PARTICLE_SHAPE_GLINT,
                                                        .position = glms_vec3_add(middle, offset),
                                                        .radius_m = RAIN_RADIUS_M,
                                                        .stretch = streak,
                                                        .albedo = glms_vec3_scale(water, 1.6f),
                                                        .opacity = RAIN_OPACITY});
    }
}

void ambience_draw(const Onlooker *onlooker, const Level *level, const Climate *climate) {
    Site site = {.onlooker = onlooker, .level = level, .climate = climate};
    bool open_city = level->track.setting == SETTING_CITY;
    if (!level->city) {
        if (arch_burns(level->track.theme)) {
            draw_fires(onlooker, level, climate->fire);
        }
        if (climate->mist > 0) {
            visit_sites(site, MIST_M, draw_mist);
        }
        visit_sites(site, FIREFLIES_M, draw_fireflies);
    }
    (open_city ? visit_squares : visit_sites)(site, level->city ? CITY_LEAVES_M : LEAVES_M, draw_leaves);
    if (climate->raining) {
        (open_city ? visit_squares : visit_sites)(site, SPLASHES_M, draw_splashes);
        draw_rain(onlooker);
    }
}
