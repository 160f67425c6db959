#include "view/obstacles.h"

#include "art/obstacles.h"
#include "sim/obstacle_spec.h"
#include "view/shelf.h"

enum { TINT_COUNT = 3 };
static const uint32_t tints[OBSTACLE_KIND_COUNT][TINT_COUNT] = {
    [OBSTACLE_CONE] = {0xffffff, 0xffffff, 0xffffff},
    [OBSTACLE_BARREL] = {0x1c5fc4, 0xcf2e24, 0xf0b01c},
    [OBSTACLE_TYRES] = {0xd22c24, 0xd22c24, 0x1f56b8},
};

ObstacleModels obstacle_models_create(Renderer *renderer) {
    ObstacleModels models = {.renderer = renderer};
    Arena scratch = {0};
    for (ObstacleKind kind = 0; kind < OBSTACLE_KIND_COUNT; kind++) {
        const ObstacleSpec *spec = &obstacle_specs[kind];
        Mesh mesh = obstacle_mesh(kind, spec->foot_radius_m, spec->height_m, &scratch);
        models.meshes[kind] = renderer_add_mesh(renderer, &mesh, (MeshStyle){.material = MATERIAL_PLAIN});
    }
    arena_free(&scratch);
    return models;
}

void obstacle_models_free(ObstacleModels *models) {
    for (ObstacleKind kind = 0; kind < OBSTACLE_KIND_COUNT; kind++) {
        renderer_remove_mesh(models->renderer, models->meshes[kind]);
    }
}

static void draw(const ObstacleModels *models, Scene *scene, const Entity *entity, int number) {
    const Body *body = &entity->body;
    ObstacleKind kind = entity->obstacle.kind;
    vec3s foot =
        v3_along(body->position, axes_of(body->orientation).up, -obstacle_specs[kind].centre_height_m);
    scene_add(scene, models->meshes[kind],
              &(Instance){.pose = {glms_quat_normalize(body->orientation), foot},
                          .tint = colour_from_hex(tints[kind][number % TINT_COUNT]),
                          .glow = WORLD_GLOW});
}

void obstacles_draw(const ObstacleModels *models, Scene *scene, const WorldState *shown) {
    for (int i = MAX_SEATS; i < MAX_ENTITIES; i++) {
        const Entity *entity = &shown->entities[i];
        if (entity->type != ENTITY_OBSTACLE) {
            continue;
        }
        if (entity->obstacle.moving_ticks == 0) {
            draw(models, scene, entity, i - MAX_SEATS);
        } else {
            scene_begin_mover(scene,
                              (Mover){.centre = entity->body.position, .velocity = entity->body.velocity});
            draw(models, scene, entity, i - MAX_SEATS);
            scene_end_mover(scene);
        }
    }
}

void obstacles_draw_standing(const ObstacleModels *models, Scene *scene, const Level *level,
                             const Obstacle *obstacles, int count) {
    for (int i = 0; i < count; i++) {
        Entity entity = obstacle_standing(level, &obstacles[i]);
        draw(models, scene, &entity, i);
    }
}
