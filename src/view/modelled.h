// The picture of a compiled model: an imported arena, or a car body.
#pragma once

#include "level/frequency.h"
#include "model/model.h"
#include "render/renderer.h"

typedef struct {
    MeshId solid;
    MeshId clear; // the same as glass; 0 where that is never needed
    int wheel;
    Frequency frequency;
} ModelledPart;

typedef struct Modelled {
    Arena arena;
    Renderer *renderer;
    ModelHeader header;
    SkinId skins[MODEL_MAX_SKINS];
    ModelledPart *parts; // one for each chunk
} Modelled;

// Hands the renderer its meshes and textures, straight from the file, which may then be closed.
Modelled *modelled_create(Renderer *renderer, const Model *model);
// Before the renderer is freed. It may be null.
void modelled_free(Modelled *modelled);

void modelled_part_draw(const ModelledPart *part, Scene *scene, Instance instance, float opacity);
