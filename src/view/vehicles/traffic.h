// Draws a city's traffic, with its lamps.
#pragma once

#include "render/renderer.h"
#include "sim/world.h"

typedef struct TrafficModels TrafficModels;

TrafficModels *traffic_models_create(Renderer *renderer);
void traffic_models_free(TrafficModels *models);

// The scene's camera and time must be set.
void traffic_draw(TrafficModels *models, Scene *scene, Quality quality, const World *world,
                  const WorldState *shown);
