#include "view/items.h"

#include "ui/palette.h"
#include "view/effects/particles.h"

#define BOX_SIDE_M 1.35f
#define BOX_SEEN_M 400.0f
#define BOX_LIT_M 120.0f
#define BURST_S 0.55f
#define REGROW_TICKS 18.0f
#define SLICK_LIFT_M 0.05f
#define SLICK_SPREAD_TICKS 14.0f
#define TRAIL_M 14.0f
enum { BURST_SHARDS = 26, TRAIL_GLINTS = 20 };

ItemModels item_models_create(Renderer *renderer) {
    static const Material materials[ITEM_ART_COUNT] = {
        [ITEM_ART_BOX_PANES] = MATERIAL_DECAL,  [ITEM_ART_BUBBLE] = MATERIAL_GLASS,
        [ITEM_ART_LATTICE] = MATERIAL_DECAL,    [ITEM_ART_HOOP] = MATERIAL_DECAL,
        [ITEM_ART_GATE_SHEET] = MATERIAL_DECAL, [ITEM_ART_GATE_BAND] = MATERIAL_DECAL,
        [ITEM_ART_LANE_BED] = MATERIAL_DECAL};
    Arena scratch = {0};
    ItemModels models = {.renderer = renderer};
    for (ItemArt art = 0; art < ITEM_ART_COUNT; art++) {
        Mesh mesh = item_art_build(art, &scratch);
        bool solid = art == ITEM_ART_GATE_POSTS || art == ITEM_ART_BOX_FRAME;
        models.meshes[art] =
            renderer_add_mesh(renderer, &mesh, (MeshStyle){.material = materials[art], .no_shadow = !solid});
    }
    arena_free(&scratch);
    return models;
}

void item_models_free(ItemModels *models) {
    for (ItemArt art = 0; art < ITEM_ART_COUNT; art++) {
        renderer_remove_mesh(models->renderer, models->meshes[art]);
    }
}

Colour item_colour(Taste taste, ItemKind kind) {
    static const int signals[ITEM_KIND_COUNT] = {
        [ITEM_PULSE] = 0, [ITEM_OIL] = 1, [ITEM_SHIELD] = 2, [ITEM_BOOST] = 3, [ITEM_PHASE] = 4};
    return palette_colour(taste, TONE_SIGNAL + signals[kind]);
}

static vec3s light_of(Colour colour, float strength) {
    return glms_vec3_scale(
        v3(square(colour.r / 255.0f), square(colour.g / 255.0f), square(colour.b / 255.0f)), strength);
}

vec3s item_light(Taste taste, ItemKind kind, float strength) {
    return light_of(item_colour(taste, kind), strength);
}

static vec3s even(float size) {
    return glms_vec3_fill(fmaxf(size, 0.001f));
}

// Shards that fly out as `done` goes from 0 to 1, and are carried along by `carry_m`.
static void draw_burst(Scene *scene, vec3s centre, vec3s carry_m, float done, vec3s light) {
    Random random = random_stream(0, "burst");
    float spread = 1 - square(1 - done);
    for (int i = 0; i < BURST_SHARDS; i++) {
        vec3s way = particle_scatter(&random, v3(3, 3, 1.4f));
        way = v3_along(v3(way.x, way.y, way.z + 1.2f - done), carry_m, random_range(&random, 0.3f, 1));
        scene_add_particle(scene, &(Particle){.shape = i % 2 ? PARTICLE_SHAPE_FLAKE : PARTICLE_SHAPE_GLINT,
                                              .position = v3_along(centre, way, spread),
                                              .radius_m = 0.15f * (1 - square(done)),
                                              .turn_rad = i + 9 * done,
                                              .glow = glms_vec3_scale(light, 4),
                                              .rank = (float)i / BURST_SHARDS});
    }
    if (!scene->taste.steady) {
        scene_add_light(scene, &(Light){.position = centre,
                                        .range_m = 12,
                                        .colour = glms_vec3_scale(light, 4 * square(1 - done))});
    }
}

static void draw_box(const ItemModels *models, Scene *scene, const Entity *box, int index) {
    vec3s at = box->body.position;
    float distance_m = glms_vec3_distance(at, scene->camera.position);
    float time_s = scene->time_s + 0.7f * index;
    Colour colour = item_art_rainbow(0.2f * time_s);
    float gone_s = (float)(BOX_GONE_TICKS - box->box.gone_ticks) * TICK_S;
    if (gone_s < BURST_S && distance_m < BOX_LIT_M) {
        draw_burst(scene, at, glms_vec3_scale(axes_of(box->body.orientation).forward, 16), gone_s / BURST_S,
                   light_of(colour, 1));
    }
    // It shrinks out of a passing camera's way.
    float size = smoothstep(REGROW_TICKS, 0, box->box.gone_ticks) * smoothstep(2.5f, 7, distance_m);
    if (size == 0 || distance_m > BOX_SEEN_M) {
        return;
    }
    at.z += 0.25f + 0.1f * sinf(2.2f * time_s);
    versors tumble = glms_quat_mul(glms_quatv(1.4f * time_s, v3(0, 0, 1)), glms_quatv(0.45f, v3(1, 1, 0)));
    Instance instance = {{tumble, at}, even(size * BOX_SIDE_M), colour, 2.6f};
    scene_add(scene, models->meshes[ITEM_ART_BOX_FRAME], &instance);
    instance.glow = 0.8f;
    scene_add(scene, models->meshes[ITEM_ART_BOX_PANES], &instance);
    versors facing = orientation_facing(glms_vec3_negate(scene->camera.forward), scene->camera.up);
    scene_add(scene, models->meshes[ITEM_ART_QUERY],
              &(Instance){{facing, at}, instance.scale, colour_from_hex(0xffffff), 3.5f});
    if (distance_m < BOX_LIT_M) {
        scene_add_light(scene, &(Light){.position = at,
                                        .range_m = 5,
                                        .colour = light_of(
                                            colour, 2 * size * ramp(BOX_LIT_M, BOX_LIT_M / 2, distance_m))});
    }
}

static void draw_slick(const ItemModels *models, Scene *scene, const Entity *entity) {
    const Slick *slick = &entity->slick;
    float tick = scene->time_s * TICK_HZ;
    float size = sqrtf(ramp(0, SLICK_SPREAD_TICKS, tick - slick->born_tick) *
                       ramp(0, SLICK_DRYING_TICKS, slick->dry_tick - tick));
    versors turned = glms_quat_mul(glms_quat_normalize(entity->body.orientation),
                                   glms_quatv(slick->born_tick % 7, v3(0, 0, 1)));
    vec3s at = v3_along(entity->body.position, axes_of(turned).up, SLICK_LIFT_M);
    scene_add(scene, models->meshes[ITEM_ART_SLICK],
              &(Instance){{turned, at}, even(size * SLICK_RADIUS_M), colour_from_hex(0xffffff), 0.45f});
    // Fumes, which show it from further off than a flat thing can be seen.
    for (int i = 0; i < 8; i++) {
        float life = fmodf(0.45f * fabsf(scene->time_s) + 0.37f * i, 1);
        vec3s offset = v3(1.4f * cosf(2.4f * i), 1.4f * sinf(2.4f * i), 1.1f * life);
        scene_add_particle(
            scene, &(Particle){.shape = PARTICLE_SHAPE_GLINT,
                               .position = v3_along(at, offset, size),
                               .radius_m = 0.07f,
                               .glow = light_of(item_art_rainbow(i / 8.0f), 3 * size * sinf(PI * life))});
    }
}

static void draw_hoop(const ItemModels *models, Scene *scene, Pose pose, float radius_m, float opacity) {
    Colour colour = item_colour(scene->taste, ITEM_PULSE);
    colour.a = (uint8_t)(255 * opacity);
    scene_add(scene, models->meshes[ITEM_ART_HOOP], &(Instance){pose, even(radius_m), colour, 5});
}

static void draw_pulse(const ItemModels *models, Scene *scene, const Entity *entity) {
    Pose pose = {glms_quat_normalize(entity->body.orientation), entity->body.position};
    vec3s light = item_light(scene->taste, ITEM_PULSE, 1);
    if (entity->pulse.spent_ticks > 0) {
        float done = ramp(0, PULSE_BURST_TICKS, entity->pulse.spent_ticks);
        draw_burst(scene, pose.position, v3(0, 0, 0), done, light);
        pose.orientation = glms_quatv(PI / 2, v3(0, 1, 0));
        draw_hoop(models, scene, pose, 1 + 5 * sqrtf(done), square(1 - done));
        return;
    }
    vec3s forward = axes_of(pose.orientation).forward;
    float trail_m = TRAIL_M * ramp(0, TICK_HZ / 2.0f, entity->pulse.age_ticks);
    for (int i = 0; i < TRAIL_GLINTS; i++) {
        float back = (float)i / TRAIL_GLINTS;
        Pose behind = {pose.orientation, v3_along(pose.position, forward, -back * trail_m)};
        scene_add_particle(
            scene,
            &(Particle){.shape = PARTICLE_SHAPE_GLINT,
                        .position = behind.position,
                        .radius_m = i == 0 ? 0.8f : 0.45f * (1 - back),
                        .stretch = glms_vec3_scale(forward, i == 0 ? 0 : trail_m / TRAIL_GLINTS),
                        .glow = glms_vec3_adds(glms_vec3_scale(light, 5 * (1 - back)), i == 0 ? 5 : 0)});
        if (i % 4 == 0) {
            draw_hoop(models, scene, behind, 0.75f - 0.4f * back, 1 - back);
        }
    }
    scene_add_light(scene, &(Light){.position = pose.position,
                                    .range_m = 16,
                                    .colour = glms_vec3_scale(light, 6),
                                    .halo_m = 1.5f});
}

void items_draw_all(const ItemModels *models, Scene *scene, const World *world, const WorldState *shown,
                    int seat) {
    for (int i = 0; i < MAX_ENTITIES && items_are_on(&world->setup); i++) {
        const Entity *entity = &shown->entities[i];
        switch (entity->type) {
        case ENTITY_CAR:
            items_draw_on_car(models, scene, entity, world_car_spec(world, i));
            break;
        case ENTITY_BOX:
            draw_box(models, scene, entity, i);
            break;
        case ENTITY_SLICK:
            draw_slick(models, scene, entity);
            break;
        case ENTITY_PULSE:
            draw_pulse(models, scene, entity);
            break;
        case ENTITY_SHORT_CUT:
            items_draw_short_cut(models, scene, world->level, &entity->short_cut,
                                 shown->entities[seat].car.items.phase_ticks > 0);
            break;
        default:
            break;
        }
    }
}
