// What a scene has been given, as the renderer reads it.
#pragma once

#include "render/scene.h"

enum { SCENE_MAX_ITEMS = 32768, SCENE_MAX_LIGHTS = 2048 };

typedef struct {
    Instance instance; // its scale is never zero
    MeshId mesh;
} SceneItem;

typedef struct SceneLists {
    SceneItem items[SCENE_MAX_ITEMS];
    Light lights[SCENE_MAX_LIGHTS]; // a direction is zero or of unit length
    int item_count, light_count;
} SceneLists;
