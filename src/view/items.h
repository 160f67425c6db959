// Boxes, slicks, pulses and short cuts, and what items do to the look of a car. All of it follows from the
// state that is shown, so a replay or a late joiner sees the same.
#pragma once

#include "art/items.h"
#include "render/renderer.h"
#include "sim/items.h"

typedef struct {
    Renderer *renderer;
    MeshId meshes[ITEM_ART_COUNT];
} ItemModels;

ItemModels item_models_create(Renderer *renderer);
void item_models_free(ItemModels *models);

// The gates stand open to the eye of `seat` while it is phased.
void items_draw_all(const ItemModels *models, Scene *scene, const World *world, const WorldState *shown,
                    int seat);

// The parts of that.
void items_draw_on_car(const ItemModels *models, Scene *scene, const Entity *car, const CarSpec *spec);
void items_draw_short_cut(const ItemModels *models, Scene *scene, const Level *level, const ShortCut *cut,
                          bool open);

Colour item_colour(Taste taste, ItemKind kind);
// The same as light.
vec3s item_light(Taste taste, ItemKind kind, float strength);
