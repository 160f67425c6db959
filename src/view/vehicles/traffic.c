#include "view/vehicles/traffic.h"

#include "art/car_stage.h"
#include "art/traffic.h"
#include "sim/traffic.h"
#include "view/place/climate.h"
#include "view/shelf.h"

enum { LOD_USED = LOD_FAR + 1, BUS_PAINTS = 2 };

static const BodyStyle styles[TRAFFIC_KIND_COUNT] = {[TRAFFIC_HATCHBACK] = BODY_HATCHBACK,
                                                     [TRAFFIC_SALOON] = BODY_SALOON,
                                                     [TRAFFIC_VAN] = BODY_VAN,
                                                     [TRAFFIC_PICK_UP] = BODY_PICK_UP,
                                                     [TRAFFIC_BUS] = BODY_BUS};
// Muted, and none of them yellow, so that cabs stand out. Buses have the first few.
static const uint32_t paints[] = {0x3f7f78, 0x9c4a3e, 0xd8d6ce, 0x5b7391, 0x9aa0a6, 0x6f7f5c,
                                  0xb9a88a, 0x6b3f48, 0x3c4a63, 0x8fa9b3, 0x55585e};

static const float near_m = 45, middle_m = 110;
// Clients know of none beyond TRAFFIC_SEEN_M, so over this last stretch they dwindle instead of vanishing.
static const float dwindle_m = 35;
static const int most_beams[PRESET_COUNT] = {2, 4, 6, 8};
static const float beams_m = 70, beam_range_m = 24, beam_lift_m = 1.3f, beam_dip = 0.3f;
static const float day_glow = 1, night_glow = 5, signal_glow = 4.5f;
static const float blinks_per_s = 1.5f, shadow_lift_m = 0.05f, lock_rad = 0.6f;
static const vec3s beam_colour = {{5, 4.3f, 3}}, head_colour = {{1.5f, 1.35f, 1.05f}};
static const vec3s tail_colour = {{0.8f, 0.012f, 0.008f}}, amber = {{2.2f, 0.8f, 0.03f}};

typedef struct {
    Coachwork coach;
    const Shelved *bodies[LOD_USED], *signals[SIGNAL_COUNT], *wheel, *shadow;
} Model;

struct TrafficModels {
    Shelf shelf;
    Model kinds[TRAFFIC_KIND_COUNT];
    // By how far each has gone since it was last drawn, which may have been for another player's view.
    struct Rolling {
        vec3s position;
        float turn_rad;
    } rolling[MAX_ENTITIES];
};

TrafficModels *traffic_models_create(Renderer *renderer) {
    Arena arena = {0};
    TrafficModels *models = ARENA_NEW(&arena, TrafficModels);
    Shelf *shelf = &models->shelf;
    shelf->arena = arena;
    for (TrafficKind kind = 0; kind < TRAFFIC_KIND_COUNT; kind++) {
        const TrafficSpec *spec = &traffic_specs[kind];
        Model *model = &models->kinds[kind];
        model->coach = (Coachwork){styles[kind], v3(spec->length_m, spec->width_m, spec->height_m),
                                   spec->wheelbase_m, spec->wheel_radius_m};
        for (int lod = 0; lod < LOD_USED; lod++) {
            model->bodies[lod] = shelf_add(shelf, traffic_body_mesh(&model->coach, lod, &shelf->workshop),
                                           (MeshStyle){.material = MATERIAL_PAINT});
        }
        for (Signal signal = 0; signal < SIGNAL_COUNT; signal++) {
            model->signals[signal] =
                shelf_add(shelf, traffic_signal_mesh(&model->coach, signal, &shelf->workshop),
                          (MeshStyle){MATERIAL_PLAIN, .no_shadow = true});
        }
        model->wheel = shelf_add(shelf, traffic_wheel_mesh(&model->coach, &shelf->workshop),
                                 (MeshStyle){.material = MATERIAL_PLAIN});
        model->shadow = shelf_add(shelf, car_stage_shadow(spec->length_m, spec->width_m, &shelf->workshop),
                                  (MeshStyle){MATERIAL_DECAL, .no_shadow = true});
    }
    shelf_upload(shelf, renderer);
    return models;
}

void traffic_models_free(TrafficModels *models) {
    Shelf shelf = models->shelf;
    shelf_free(&shelf);
}

// One vehicle in one picture.
typedef struct {
    const Model *model;
    const Body *body;
    Axes axes;
    Instance instance;
    bool signals[SIGNAL_COUNT];
} Look;

static vec3s to_world(const Look *look, vec3s local) {
    return glms_vec3_add(look->body->position, axes_to_world(look->axes, local));
}

static void draw_wheels(const Look *look, Scene *scene, struct Rolling *rolling) {
    const Coachwork *coach = &look->model->coach;
    float gone_m = glms_vec3_dot(glms_vec3_sub(look->body->position, rolling->position), look->axes.forward);
    *rolling = (struct Rolling){look->body->position,
                                wrap_around(rolling->turn_rad + gone_m / coach->wheel_radius_m, TAU)};
    float speed_mps = glms_vec3_dot(look->body->velocity, look->axes.forward);
    float steer_rad = clamp(coach->wheelbase_m * look->body->spin.z * speed_mps / (square(speed_mps) + 0.5f),
                            -lock_rad, lock_rad);
    for (int wheel = 0; wheel < WHEEL_COUNT; wheel++) {
        vec3s hub = traffic_hub(coach, wheel);
        // A right wheel is a left one turned round.
        versors steered = glms_quatv((hub.x > 0 ? steer_rad : 0) + (hub.y < 0 ? PI : 0), v3(0, 0, 1));
        versors rolled = glms_quatv(rolling->turn_rad, v3(0, copysignf(1, hub.y), 0));
        Pose pose = {glms_quat_mul(glms_quat_mul(look->instance.pose.orientation, steered), rolled),
                     to_world(look, hub)};
        shelved_draw(look->model->wheel, scene, &(Instance){.pose = pose});
    }
}

static void draw_body(const Look *look, Scene *scene, Lod lod) {
    shelved_draw(look->model->bodies[lod], scene, &look->instance);
    Instance part = look->instance;
    part.glow = signal_glow;
    for (Signal signal = 0; signal < SIGNAL_COUNT; signal++) {
        if (look->signals[signal]) {
            shelved_draw(look->model->signals[signal], scene, &part);
        }
    }
    if (lod < LOD_FAR) {
        part.pose.position = to_world(look, v3(0, 0, shadow_lift_m));
        shelved_draw(look->model->shadow, scene, &part);
    }
}

// It lights nothing, and is left out where it faces away.
static void add_halo(const Look *look, Scene *scene, TrafficLamp lamp, float side, vec3s colour,
                     float radius_m) {
    const float stand_off_m = 0.14f, cone_rad = 1.3f;
    vec3s local = glms_vec3_mul(traffic_lamp_at(&look->model->coach, lamp), v3(1, side, 1));
    vec3s direction = glms_vec3_scale(look->axes.forward, copysignf(1, local.x));
    vec3s position = v3_along(to_world(look, local), direction, stand_off_m);
    if (glms_vec3_dot(glms_vec3_sub(scene->camera.position, position), direction) > 0) {
        scene_add_light(scene, &(Light){position, 0, colour, direction, cone_rad, radius_m});
    }
}

static void add_halos(const Look *look, Scene *scene, float strength) {
    bool braking = look->signals[SIGNAL_BRAKE];
    for (int side = -1; side <= 1; side += 2) {
        add_halo(look, scene, LAMP_HEAD, side, glms_vec3_scale(head_colour, strength), 0.45f);
        add_halo(look, scene, LAMP_TAIL, side, glms_vec3_scale(tail_colour, strength * (braking ? 3 : 1)),
                 braking ? 0.4f : 0.24f);
        for (int end = 0; end < 2 && look->signals[side > 0 ? SIGNAL_LEFT : SIGNAL_RIGHT]; end++) {
            add_halo(look, scene, LAMP_FRONT_INDICATOR + end, side, glms_vec3_scale(amber, strength), 0.3f);
        }
    }
}

static void add_beam(const Look *look, Scene *scene, float strength) {
    vec3s lamp = traffic_lamp_at(&look->model->coach, LAMP_HEAD);
    scene_add_light(scene,
                    &(Light){.position = to_world(look, v3(lamp.x + 0.2f, 0, lamp.z + beam_lift_m)),
                             .range_m = beam_range_m,
                             .colour = glms_vec3_scale(beam_colour, strength),
                             .direction = glms_vec3_normalize(axes_to_world(look->axes, v3(1, 0, -beam_dip))),
                             .cone_rad = 0.55f});
}

// Beams fade to nothing at the distance of the nearest vehicle that has to do without, so none is seen to
// switch on.
static float beams_end_m(const WorldState *shown, vec3s eye, int most) {
    float end_m = 0;
    for (int rank = 0; rank <= most && end_m < beams_m; rank++) {
        float next_m = beams_m;
        for (int i = MAX_SEATS; i < MAX_ENTITIES; i++) {
            if (shown->entities[i].type == ENTITY_TRAFFIC) {
                float distance_m = glms_vec3_distance(shown->entities[i].body.position, eye);
                next_m = distance_m > end_m ? fminf(next_m, distance_m) : next_m;
            }
        }
        end_m = next_m;
    }
    return end_m;
}

static Look look_of(const TrafficModels *models, const Entity *entity, int index, float time_s, float gloom) {
    const Motorist *motorist = &entity->traffic;
    float phase = time_s * blinks_per_s + 0.37f * index;
    bool blink = phase - floorf(phase) < 0.55f;
    return (Look){
        .model = &models->kinds[motorist->kind],
        .body = &entity->body,
        .axes = axes_of(entity->body.orientation),
        .instance = {.pose = {glms_quat_normalize(entity->body.orientation), entity->body.position},
                     .tint = colour_from_hex(
                         paints[index % (motorist->kind == TRAFFIC_BUS ? BUS_PAINTS : COUNT_OF(paints))]),
                     .glow = lerp(day_glow, night_glow, gloom)},
        .signals = {motorist->lamps & TRAFFIC_BRAKING, blink && (motorist->lamps & TRAFFIC_LEFT),
                    blink && (motorist->lamps & TRAFFIC_RIGHT)},
    };
}

void traffic_draw(TrafficModels *models, Scene *scene, Quality quality, const World *world,
                  const WorldState *shown) {
    float gloom = climate_of(world->level->track.theme, world->setup.weather).gloom;
    float lit_m = beams_end_m(shown, scene->camera.position, most_beams[quality.preset]);
    for (int i = MAX_SEATS; i < MAX_ENTITIES; i++) {
        const Entity *entity = &shown->entities[i];
        float distance_m = glms_vec3_distance(entity->body.position, scene->camera.position);
        float size = ramp(TRAFFIC_SEEN_M - 10, TRAFFIC_SEEN_M - 10 - dwindle_m, distance_m);
        if (entity->type != ENTITY_TRAFFIC || size == 0) {
            continue;
        }
        Look look = look_of(models, entity, i, scene->time_s, gloom);
        look.instance.scale = v3(size, size, size);
        float apparent_m = distance_m / quality_detail(quality);
        if (apparent_m < near_m) {
            scene_begin_mover(scene,
                              (Mover){.centre = entity->body.position, .velocity = entity->body.velocity});
            draw_body(&look, scene, LOD_NEAR);
            draw_wheels(&look, scene, &models->rolling[i]);
            scene_end_mover(scene);
        } else {
            draw_body(&look, scene, apparent_m < middle_m ? LOD_MIDDLE : LOD_FAR);
        }
        if (gloom > 0) {
            add_halos(&look, scene, gloom * size);
        }
        if (gloom > 0 && distance_m < lit_m) {
            add_beam(&look, scene, gloom * ramp(lit_m, 0.7f * lit_m, distance_m));
        }
    }
}
