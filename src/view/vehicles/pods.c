#include "view/vehicles/pods.h"

#include "sim/laser.h"
#include "ui/palette.h"
#include "view/teams.h"

#define BAND_GLOW 2.6f
#define HULL_GLOW 3.0f
#define TEAM_GLOW 2.0f
#define SHIELD_GLOW 2.5f
#define SHIELD_TUMBLE_RADPS 2.2f
#define SHIELD_FADE_TICKS 20.0f
#define LEAN_RAD 0.2f // at full speed
#define BOB_M 0.035f
#define BOB_RADPS 2.4f
#define JET_M 0.5f
#define INSIDE_M 0.3f
// A pod that comes nearer to the camera than this fades, and so never fills the picture.
#define FADE_START_M 1.5f
#define FADE_END_M 0.9f
// Even the furthest frequency leaves this much, so that a pod is never lost among the walls.
#define FAINTEST 0.14f
#define RECOIL_M 0.025f
#define GUN_SCALE 0.72f
#define SHOWPIECE_SCALE 1.05f
#define SHOWPIECE_HEIGHT_M 0.92f

// Ahead, to the left and up, from the eye. It is nearer than a wall can come.
static const vec3s seen_muzzle_m = {{0.7f, -0.2f, -0.2f}};
static const Colour cold_coil = {70, 78, 100, 255}, warm_coil = {255, 70, 16, 255},
                    hot_coil = {255, 190, 110, 255};

typedef struct {
    const Pod *pod;
    Pose pose;
    vec3s velocity;
    uint32_t paint;
    float opacity, scale;
} PodLook;

PodModels pod_models_create(Renderer *renderer) {
    PodModels models = {.renderer = renderer};
    Arena scratch = {0};
    for (PodPart part = 0; part < POD_PART_COUNT; part++) {
        Mesh mesh = pod_mesh(part, &scratch);
        bool is_hull = part == POD_PART_HULL;
        models.solid[part] = renderer_add_mesh(
            renderer, &mesh, (MeshStyle){is_hull ? MATERIAL_PAINT : MATERIAL_PLAIN, .no_shadow = !is_hull});
        models.clear[part] =
            renderer_add_mesh(renderer, &mesh, (MeshStyle){MATERIAL_GLASS, .no_shadow = true});
    }
    arena_free(&scratch);
    return models;
}

void pod_models_free(const PodModels *models) {
    for (PodPart part = 0; part < POD_PART_COUNT; part++) {
        renderer_remove_mesh(models->renderer, models->solid[part]);
        renderer_remove_mesh(models->renderer, models->clear[part]);
    }
}

void pod_models_add(const PodModels *models, Scene *scene, PodPart part, Instance instance, float opacity) {
    instance.tint = colour_faded(instance.tint, opacity);
    if (instance.tint.a > 0) {
        scene_add(scene, opacity < 1 ? models->clear[part] : models->solid[part], &instance);
    }
}

bool pod_holds_camera(const Entity *entity, Camera camera) {
    return glms_vec3_distance(entity->body.position, camera.position) < INSIDE_M;
}

vec3s pod_seen_muzzle(Camera camera) {
    Axes axes = {camera.forward, glms_vec3_cross(camera.up, camera.forward), camera.up};
    return glms_vec3_add(camera.position, axes_to_world(axes, seen_muzzle_m));
}

static Instance coils_of(const Pod *pod, Pose pose) {
    float heat = clamp(pod->heat, 0, 1);
    return (Instance){pose, .glow = lerp(0.6f, 4, heat),
                      .tint = colour_mix(colour_mix(cold_coil, warm_coil, ramp(0, 0.5f, heat)), hot_coil,
                                         ramp(0.6f, 1, heat))};
}

static void draw_jets(Scene *scene, const PodLook *look, vec3s light) {
    Axes axes = axes_of(look->pose.orientation);
    float thrust = lerp(0.3f, 1, ramp(0, POD_SPEED_MPS, glms_vec3_dot(look->velocity, axes.forward)));
    Particle jet = {PARTICLE_SHAPE_GLINT, .radius_m = 0.15f * look->scale,
                    .stretch = glms_vec3_scale(axes.forward, JET_M * thrust),
                    .glow = glms_vec3_scale(light, 2 * thrust)};
    for (int side = -1; side <= 1; side += 2) {
        vec3s mouth = glms_vec3_scale(glms_vec3_mul(POD_NOZZLE_M, v3(1, side, 1)), look->scale);
        jet.position = v3_along(glms_vec3_add(look->pose.position, axes_to_world(axes, mouth)), axes.forward,
                                -0.8f * JET_M * thrust);
        scene_add_particle(scene, &jet);
    }
    vec3s below = v3_along(look->pose.position, axes.up, -0.78f * look->scale);
    scene_add_particle(scene, &(Particle){PARTICLE_SHAPE_GLINT, below, 0.3f, .glow = light});
    scene_add_light(scene, &(Light){below, 3.5f, .colour = glms_vec3_scale(light, 2.5f)});
}

static void draw_shield(const PodModels *models, Scene *scene, const PodLook *look) {
    float turn_rad = scene->taste.steady ? 0 : SHIELD_TUMBLE_RADPS * scene->time_s;
    Instance shield = {{glms_quatv(turn_rad, v3(0.6f, 0, 0.8f)), look->pose.position},
                       .tint = frequency_colour(scene->taste, FREQUENCY_WHITE),
                       .glow = SHIELD_GLOW};
    pod_models_add(models, scene, POD_PART_SHIELD, shield,
                   0.9f * look->opacity * ramp(0, SHIELD_FADE_TICKS, look->pod->protected_ticks));
}

static void draw_pod(const PodModels *models, Scene *scene, const PodLook *look) {
    const Pod *pod = look->pod;
    vec3s scale = glms_vec3_fill(look->scale);
    Instance hull = {look->pose, scale, colour_from_hex(palette_paint(scene->taste, look->paint)), HULL_GLOW};
    Instance bands = {look->pose, scale, frequency_colour(scene->taste, pod->frequency), BAND_GLOW};
    Instance turret = coils_of(pod, look->pose);
    turret.scale = scale;
    turret.pose.orientation = glms_quat_mul(look->pose.orientation, glms_quatv(-pod->pitch_rad, v3(0, 1, 0)));
    pod_models_add(models, scene, POD_PART_HULL, hull, look->opacity);
    pod_models_add(models, scene, POD_PART_TURRET, turret, look->opacity);
    pod_models_add(models, scene, POD_PART_BANDS, bands, look->opacity);
    pod_models_add(models, scene, POD_PART_SYMBOLS + pod->frequency, bands, sqrtf(look->opacity));
    if (pod->team != 0) {
        pod_models_add(models, scene, pod->team == 1 ? POD_PART_HALO : POD_PART_HORNS,
                       (Instance){look->pose, scale, team_colour(pod->team), TEAM_GLOW},
                       sqrtf(look->opacity));
    }
    draw_shield(models, scene, look);
    draw_jets(scene, look, glms_vec3_scale(pod_light(scene->taste, pod->frequency), look->opacity));
}

static void draw_gun(const PodModels *models, Scene *scene, const Pod *pod, uint32_t paint) {
    Camera camera = scene->camera;
    float kick = square(ramp(0, LASER_RELOAD_TICKS, pod->reload_ticks));
    Pose pose = {orientation_facing(camera.forward, camera.up),
                 v3_along(pod_seen_muzzle(camera), camera.forward, -RECOIL_M * kick)};
    Colour hull = colour_from_hex(palette_paint(scene->taste, paint));
    Colour bands = frequency_colour(scene->taste, pod->frequency);
    Instance coils = coils_of(pod, pose);
    coils.scale = glms_vec3_fill(GUN_SCALE);
    pod_models_add(models, scene, POD_PART_GUN, (Instance){pose, coils.scale, hull, HULL_GLOW}, 1);
    pod_models_add(models, scene, POD_PART_GUN_BANDS, (Instance){pose, coils.scale, bands, BAND_GLOW}, 1);
    pod_models_add(models, scene, POD_PART_GUN_COILS, coils, 1);
}

// It leans into its travel, and bobs.
static Pose floating_pose(const Body *body, float phase_rad) {
    vec3s lean = glms_vec3_scale(v3(-body->velocity.y, body->velocity.x, 0), LEAN_RAD / POD_SPEED_MPS / 2);
    versors tilt = glms_quat_normalize(glms_quat_init(lean.x, lean.y, 0, 1));
    return (Pose){glms_quat_mul(tilt, glms_quat_normalize(body->orientation)),
                  v3_along(body->position, v3(0, 0, 1), BOB_M * sinf(phase_rad))};
}

void pods_draw(const PodModels *models, Scene *scene, const World *world, const WorldState *shown, int seat,
               const Tuning *tuning) {
    for (int other = 0; other < world->setup.seat_count; other++) {
        const Entity *entity = &shown->entities[other];
        const Pod *pod = &entity->car.pod;
        if (entity->type != ENTITY_CAR || !seat_has_pod(world, other) || !pod_is_alive(pod)) {
            continue;
        }
        float solidity = other == seat ? 1 : fmaxf(tuning_opacity(tuning, pod->frequency), FAINTEST);
        float away_m = glms_vec3_distance(entity->body.position, scene->camera.position);
        PodLook look = {pod,
                        floating_pose(&entity->body, BOB_RADPS * scene->time_s + other),
                        entity->body.velocity,
                        world->setup.seats[other].paint,
                        solidity * ramp(FADE_END_M, FADE_START_M, away_m),
                        1};
        scene_begin_mover(scene, (Mover){entity->body.position, entity->body.velocity, other == seat});
        if (other == seat && pod_holds_camera(entity, scene->camera)) {
            draw_gun(models, scene, pod, look.paint);
        } else {
            draw_pod(models, scene, &look);
        }
        scene_end_mover(scene);
    }
}

void pods_draw_showpiece(const PodModels *models, Scene *scene, uint32_t paint, float turn_rad) {
    const int ring = FREQUENCY_COUNT - 1;
    Pod pod = {.frequency = frequency_shifted(FREQUENCY_RED, (int)floorf(turn_rad / TAU * ring), ring),
               .heat = 0.3f};
    Pose pose = {glms_quatv(turn_rad, v3(0, 0, 1)),
                 v3(0, 0, SHOWPIECE_HEIGHT_M + BOB_M * sinf(6 * turn_rad))};
    draw_pod(models, scene, &(PodLook){&pod, pose, .paint = paint, .opacity = 1, .scale = SHOWPIECE_SCALE});
}

vec3s pod_light(Taste taste, Frequency frequency) {
    Colour colour = frequency_colour(taste, frequency);
    return v3(square(colour.r / 255.0f), square(colour.g / 255.0f), square(colour.b / 255.0f));
}
