#include "view/vehicles/wrecks.h"

#include "art/builder.h"
#include "art/car_thruster.h"
#include "art/car_wheel.h"
#include "art/car_wreck.h"
#include "core/random.h"
#include "sim/chaser.h"
#include "sim/mode.h"
#include "ui/palette.h"
#include "view/place/climate.h"

#define BOUNCE 0.42f
enum { BOUNCES = 3 };
// The pieces outrun the hulk, which also keeps them out of a chase camera's lens.
#define OVERSHOOT_M 6.5f
#define LYING_M 0.14f
#define HULK_SINK_M 0.16f
#define PAINT_GLOW 0.2f
#define BLAST_S 0.7f
#define BLAST_RANGE_M 30.0f
#define FIRE_RANGE_M 11.0f

static const vec3s blast_colour = {{22, 10, 2.5f}}, fire_colour = {{2.6f, 1, 0.2f}};

// In the design's space. A mesh lies on the ground with its own z up.
typedef struct {
    MeshId mesh;
    Pose in_car;
} Piece;

typedef struct {
    MeshId hulk; // 0 until it has been cut up
    Piece pieces[WRECK_PANELS + WHEEL_COUNT];
} Kit;

struct Wrecks {
    Arena arena;
    Renderer *renderer;
    Kit kits[CAR_MODEL_COUNT];
};

Wrecks *wrecks_create(Renderer *renderer) {
    Arena arena = {0};
    Wrecks *wrecks = ARENA_NEW(&arena, Wrecks);
    wrecks->arena = arena;
    wrecks->renderer = renderer;
    return wrecks;
}

void wrecks_free(Wrecks *wrecks) {
    for (const Kit *kit = wrecks->kits; kit < wrecks->kits + CAR_MODEL_COUNT; kit++) {
        for (int i = 0; i < COUNT_OF(kit->pieces); i++) {
            if (kit->pieces[i].mesh) {
                renderer_remove_mesh(wrecks->renderer, kit->pieces[i].mesh);
            }
        }
        if (kit->hulk) {
            renderer_remove_mesh(wrecks->renderer, kit->hulk);
        }
    }
    arena_free(&wrecks->arena);
}

static MeshId upload(Renderer *renderer, const Mesh *mesh, Material material) {
    return mesh->index_count > 0 ? renderer_add_mesh(renderer, mesh, (MeshStyle){.material = material}) : 0;
}

static Kit cut_up(Renderer *renderer, int model, const CarSpec *spec) {
    Arena arena = {0};
    const CarDesign *design = car_design_load(car_model_names[model], &arena);
    Chassis chassis = {spec->wheelbase_m, spec->axle_width_m, spec->wheel_radius_m};
    CarWreck wreck = car_wreck_build(design, chassis, spec->height_m, &arena);
    Kit kit = {.hulk = upload(renderer, &wreck.hulk, MATERIAL_PLAIN)};
    for (int i = 0; i < WRECK_PANELS; i++) {
        kit.pieces[i] =
            (Piece){upload(renderer, &wreck.panels[i].mesh, MATERIAL_PLAIN), wreck.panels[i].in_car};
    }
    Builder mover = builder_start(&arena);
    mover.transform = transform_turn(mover.transform, v3(1, 0, 0), PI / 2);
    Mesh upright = design->hovers
                       ? car_thruster_build(&design->thruster, DETAIL_MIDDLE, &arena)
                       : car_wheel_build(&design->wheel, spec->wheel_radius_m, DETAIL_MIDDLE, &arena);
    builder_append(&mover, &upright);
    for (int wheel = design->hovers ? WHEEL_REAR_LEFT : 0; wheel < WHEEL_COUNT; wheel++) {
        vec3s hub = v3_along(car_spec_hub(spec, wheel, 0), v3(0, 0, 1), spec->centre_height_m);
        kit.pieces[WRECK_PANELS + wheel] = (Piece){upload(renderer, &mover.mesh, MATERIAL_PLAIN),
                                                   {glms_quatv(-copysignf(PI / 2, hub.y), v3(1, 0, 0)), hub}};
    }
    arena_free(&arena);
    return kit;
}

typedef struct {
    float height_m;
    float progress; // from 0 to 1, where it lies still
} Hop;

static Hop hop_at(float leap_mps, float age_s) {
    float first_s = 2 * leap_mps / GRAVITY_MPS2;
    Hop hop = {.progress = ramp(0, first_s * (1 - powf(BOUNCE, BOUNCES)) / (1 - BOUNCE), age_s)};
    for (int i = 0; i < BOUNCES; i++) {
        hop.height_m = fmaxf(hop.height_m, age_s * (leap_mps - GRAVITY_MPS2 * age_s / 2));
        age_s -= 2 * leap_mps / GRAVITY_MPS2;
        leap_mps *= BOUNCE;
    }
    return hop;
}

static float ground_m(const Level *level, vec3s point, int near_cell) {
    NavPoint place = nav_follow(level, point, near_cell);
    return place.zone == ZONE_OFF_TRACK ? terrain_height(&level->terrain, v3_xy(point))
                                        : point.z - place.height_m;
}

static Pose piece_pose(const Piece *piece, Pose car, const Level *level, int cell, Random *random,
                       float age_s) {
    Hop hop = hop_at(random_range(random, 4.5f, 9.5f), age_s);
    float flown = 1 - square(1 - hop.progress);
    vec3s from = axes_to_world(axes_of(car.orientation), piece->in_car.position);
    float way_rad = atan2f(from.y, from.x) + random_range(random, -0.5f, 0.5f);
    vec2s way = v2(cosf(way_rad), sinf(way_rad));
    vec3s position =
        v3_along(glms_vec3_add(car.position, from), v3(way.x, way.y, 0), flown * random_range(random, 2, 7));
    position = v3_along(position, axes_of(car.orientation).forward, flown * OVERSHOOT_M);
    position.z = lerp(position.z, ground_m(level, position, cell) + LYING_M, flown) + hop.height_m;
    // Whole turns, so that it lands flat.
    versors tumble = glms_quatv(TAU * flown * (1 + random_below(random, 3)), v3(-way.y, way.x, 0));
    versors lying = glms_quatv(random_range(random, 0, TAU), v3(0, 0, 1));
    versors fitted = glms_quat_mul(car.orientation, piece->in_car.orientation);
    return (Pose){glms_quat_mul(tumble, glms_quat_nlerp(fitted, lying, flown)), position};
}

static void draw_wreck(const Kit *kit, Scene *scene, const World *world, const Entity *entity, int seat) {
    const CarSpec *spec = world_car_spec(world, seat);
    const Body *body = &entity->body;
    int32_t wreck_ms = world->setup.mode->hud(world, seat).wreck_ms;
    float age_s = fmaxf(scene->time_s - wreck_ms / 1000.0f, 0);
    // With no wheels or lift left, it sits on its floor.
    float sunk_m = ramp(0, 1, age_s) * HULK_SINK_M * (spec->car_class == CAR_CLASS_HOVER ? 2 : 1);
    Pose car = {body->orientation,
                v3_along(body->position, axes_of(body->orientation).up, -spec->centre_height_m - sunk_m)};
    Colour paint = colour_from_hex(palette_paint(scene->taste, world->setup.seats[seat].paint));
    float glow = PAINT_GLOW * climate_of(world->level->track.theme, world->setup.weather).gloom;
    Random random = random_stream((uint32_t)wreck_ms, "wreck");
    scene_begin_mover(scene, (Mover){body->position, body->velocity, false});
    scene_add(scene, kit->hulk, &(Instance){car, .tint = paint});
    for (const Piece *piece = kit->pieces; piece < kit->pieces + COUNT_OF(kit->pieces); piece++) {
        if (piece->mesh) {
            Pose pose = piece_pose(piece, car, world->level, entity->car.nav_cell, &random, age_s);
            scene_add(scene, piece->mesh, &(Instance){pose, .tint = paint, .glow = glow});
        }
    }
    scene_end_mover(scene);
    float blast = scene->taste.steady ? 0 : square(ramp(BLAST_S, 0, age_s));
    scene_add_light(scene, &(Light){v3_along(body->position, v3(0, 0, 1), 1.6f),
                                    lerp(FIRE_RANGE_M, BLAST_RANGE_M, blast),
                                    .colour = glms_vec3_lerp(fire_colour, blast_colour, blast)});
}

bool seat_is_wrecked(const World *world, int seat) {
    return pursuit_is_on(&world->setup) && seat < world->setup.seat_count &&
           world->setup.mode->hud(world, seat).wreck_ms > 0;
}

void wrecks_draw(Wrecks *wrecks, Scene *scene, const World *world, const WorldState *shown) {
    for (int seat = 0; seat < world->setup.seat_count && pursuit_is_on(&world->setup); seat++) {
        Kit *kit = &wrecks->kits[world_car_model(world, seat)];
        if (!kit->hulk) {
            *kit = cut_up(wrecks->renderer, world_car_model(world, seat), world_car_spec(world, seat));
        }
        if (seat_is_wrecked(world, seat)) {
            draw_wreck(kit, scene, world, &shown->entities[seat], seat);
        }
    }
}
