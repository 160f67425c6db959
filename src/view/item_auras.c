// What is drawn round a car that an item acts on.
#include "ui/painter.h"
#include "view/effects/particles.h"
#include "view/items.h"

#define FLAME_M 2.3f
#define BUBBLE_ROOM_M 0.55f
enum { FLAME_TONGUES = 9, SPARKS = 14, MOTES = 18, SPARK_HZ = 15 };

// A car, as the things round it are placed.
typedef struct {
    Scene *scene;
    const Entity *entity;
    const CarSpec *spec;
    Axes axes;
} Wearer;

static vec3s on_car(const Wearer *wearer, vec3s local) {
    return glms_vec3_add(wearer->entity->body.position, axes_to_world(wearer->axes, local));
}

static vec3s half_size(const CarSpec *spec) {
    return v3(spec->length_m / 2, spec->width_m / 2, spec->height_m / 2);
}

// From 0 to 1 and back over an effect's life.
static float presence(int left_ticks, int whole_ticks, float fade_ticks) {
    return smoothstep(whole_ticks + 1, whole_ticks - 8, left_ticks) * smoothstep(0, fade_ticks, left_ticks);
}

static void draw_flames(const Wearer *wearer, float strength) {
    Scene *scene = wearer->scene;
    vec3s nozzle = v3(-wearer->spec->length_m / 2, 0, 0.45f - wearer->spec->centre_height_m);
    for (int i = 0; i < 2 * FLAME_TONGUES; i++) {
        int tongue = i / 2;
        float back = (float)tongue / FLAME_TONGUES;
        float flutter = scene->taste.steady ? 1 : 1 + 0.15f * sinf(47 * scene->time_s + 2.1f * i);
        vec3s at = v3(nozzle.x - FLAME_M * back * strength * flutter, i % 2 ? 0.48f : -0.48f,
                      nozzle.z + 0.15f * back);
        vec3s heat = glms_vec3_lerp(v3(1.2f, 1.8f, 4), v3(3.4f, 0.9f, 0.12f), ramp(0, 0.3f, back));
        scene_add_particle(scene,
                           &(Particle){.shape = tongue < 2 ? PARTICLE_SHAPE_GLINT : PARTICLE_SHAPE_FLAME,
                                       .position = on_car(wearer, at),
                                       .radius_m = strength * (0.2f + 0.16f * sinf(PI * back)),
                                       .stretch = glms_vec3_scale(wearer->axes.forward, -0.22f * strength),
                                       .glow = glms_vec3_scale(heat, 1.3f - back),
                                       .rank = 0.02f * i,
                                       .churn = 6 * scene->time_s});
    }
    nozzle.x -= 1;
    scene_add_light(scene, &(Light){.position = on_car(wearer, nozzle),
                                    .range_m = 8,
                                    .colour = glms_vec3_scale(v3(3, 1.2f, 0.3f), strength)});
}

static void draw_shield(const ItemModels *models, const Wearer *wearer, float strength) {
    Scene *scene = wearer->scene;
    vec3s radii = glms_vec3_adds(half_size(wearer->spec), BUBBLE_ROOM_M);
    radii = glms_vec3_scale(v3(radii.x, 1.15f * radii.y, 1.1f * radii.z), lerp(0.8f, 1, strength));
    Instance instance = {
        {glms_quat_normalize(wearer->entity->body.orientation), wearer->entity->body.position},
        radii,
        colour_faded(item_colour(scene->taste, ITEM_SHIELD), strength),
        2};
    scene_add(scene, models->meshes[ITEM_ART_BUBBLE], &instance);
    instance.glow = 5;
    scene_add(scene, models->meshes[ITEM_ART_LATTICE], &instance);
    scene_add_light(scene, &(Light){.position = on_car(wearer, v3(0, 0, radii.z)),
                                    .range_m = 7,
                                    .colour = item_light(scene->taste, ITEM_SHIELD, 2 * strength)});
}

// Specks that stream back from the body.
static void draw_motes(const Wearer *wearer, float strength) {
    Scene *scene = wearer->scene;
    Random random = random_stream(0, "motes");
    for (int i = 0; i < MOTES; i++) {
        float life = fmodf(1.6f * fabsf(scene->time_s) + (float)i / MOTES, 1);
        vec3s at = particle_scatter(&random, half_size(wearer->spec));
        scene_add_particle(
            scene, &(Particle){.shape = PARTICLE_SHAPE_GLINT,
                               .position = on_car(wearer, v3(at.x - 2.5f * life, at.y, at.z + 0.3f)),
                               .radius_m = 0.028f,
                               .stretch = glms_vec3_scale(wearer->axes.forward, 0.3f),
                               .glow = item_light(scene->taste, ITEM_PHASE, 7 * strength * sinf(PI * life))});
    }
    scene_add_light(scene, &(Light){.position = on_car(wearer, v3(0, 0, 0.4f)),
                                    .range_m = 7,
                                    .colour = item_light(scene->taste, ITEM_PHASE, 2.5f * strength)});
}

// Arcs that crawl over the body.
static void draw_sparks(const Wearer *wearer, float strength) {
    Scene *scene = wearer->scene;
    Random random =
        random_stream(scene->taste.steady ? 0 : (uint32_t)fabsf(scene->time_s * SPARK_HZ), "arcs");
    vec3s reach = half_size(wearer->spec), from = {0};
    for (int i = 0; i < 2 * SPARKS; i++) {
        if (i % 4 == 0) {
            from = glms_vec3_mul(glms_vec3_normalize(particle_scatter(&random, v3(1, 1, 1))),
                                 glms_vec3_adds(reach, 0.2f));
            from.z = fabsf(from.z);
        }
        vec3s half = particle_scatter(&random, v3(0.25f, 0.2f, 0.15f));
        scene_add_particle(
            scene, &(Particle){.shape = PARTICLE_SHAPE_GLINT,
                               .position = on_car(wearer, glms_vec3_add(from, half)),
                               .radius_m = 0.045f,
                               .stretch = axes_to_world(wearer->axes, half),
                               .glow = glms_vec3_adds(item_light(scene->taste, ITEM_PULSE, 9 * strength),
                                                      2 * strength)});
        from = v3_along(from, half, 2);
    }
}

// Oil that the rear wheels throw up.
static void draw_splatter(const Wearer *wearer, float strength) {
    Random random = random_stream(0, "splatter");
    for (int i = 0; i < 2 * MOTES; i++) {
        float life = fmodf(2.5f * fabsf(wearer->scene->time_s) + 0.5f * i / MOTES, 1);
        vec3s flight =
            glms_vec3_add(particle_scatter(&random, v3(1, 0.9f, 0.4f)), v3(-2.4f, 0, 1.9f - 2 * life));
        vec3s at = v3_along(car_spec_hub(wearer->spec, WHEEL_REAR_LEFT + i % 2, 0), flight, life);
        Colour hue = item_art_rainbow(0.13f * i);
        scene_add_particle(wearer->scene,
                           &(Particle){.shape = PARTICLE_SHAPE_GLINT,
                                       .position = on_car(wearer, at),
                                       .radius_m = 0.11f * strength,
                                       .opacity = 1,
                                       .glow = glms_vec3_scale(v3(hue.r, hue.g, hue.b), i % 3 ? 0 : 0.004f)});
    }
}

void items_draw_on_car(const ItemModels *models, Scene *scene, const Entity *car, const CarSpec *spec) {
    const Wearer wearer = {scene, car, spec, axes_of(car->body.orientation)};
    const CarItems *items = &car->car.items;
    if (items->boost_ticks > 0) {
        draw_flames(&wearer, presence(items->boost_ticks, ITEM_BOOST_TICKS, 25));
    }
    if (items->shield_ticks > 0) {
        draw_shield(models, &wearer, presence(items->shield_ticks, ITEM_SHIELD_TICKS, TICK_HZ));
    }
    if (items->phase_ticks > 0) {
        draw_motes(&wearer, presence(items->phase_ticks, ITEM_PHASE_TICKS, 40));
    }
    if (items->stun_ticks > 0) {
        draw_sparks(&wearer, ramp(0, 20, items->stun_ticks));
    }
    if (items->slide_ticks > 0) {
        draw_splatter(&wearer, ramp(0, 30, items->slide_ticks));
    }
}
