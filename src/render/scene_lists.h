// What a scene has been given, as the renderer reads it.
#pragma once

#include "render/scene.h"

enum {
    SCENE_MAX_ITEMS = 32768,
    SCENE_MAX_LIGHTS = 2048,
    SCENE_MAX_PARTICLES = 12288,
    SCENE_MAX_SKIDS = 4096
};

// shaders/surface.glsl has the same numbers.
enum { MOVER_WORLD, MOVER_SUBJECT, SCENE_MAX_MOVERS = 40 };

typedef struct {
    Instance instance; // its scale is never zero
    MeshId mesh;
    int mover;
} SceneItem;

typedef struct SceneLists {
    SceneItem items[SCENE_MAX_ITEMS];
    Light lights[SCENE_MAX_LIGHTS]; // a direction is zero or of unit length
    Particle particles[SCENE_MAX_PARTICLES];
    Skid skids[SCENE_MAX_SKIDS];
    int item_count, light_count, particle_count, skid_count;
    Horizon horizon;

    vec3s velocities[SCENE_MAX_MOVERS];
    int other_mover_count, open_mover;
    bool has_subject;
    vec3s subject_centre;
} SceneLists;
