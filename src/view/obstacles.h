// Draws cones, barrels and stacks of tyres.
#pragma once

#include "render/renderer.h"
#include "sim/world.h"

typedef struct {
    Renderer *renderer;
    MeshId meshes[OBSTACLE_KIND_COUNT];
} ObstacleModels;

ObstacleModels obstacle_models_create(Renderer *renderer);
void obstacle_models_free(ObstacleModels *models);

// Those of a round, wherever they have got to.
void obstacles_draw(const ObstacleModels *models, Scene *scene, const WorldState *shown);
// These, as they would stand on the level at the start of a round. They need not be its own track's.
void obstacles_draw_standing(const ObstacleModels *models, Scene *scene, const Level *level,
                             const Obstacle *obstacles, int count);
