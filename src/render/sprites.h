// A scene's particles as one lens sees them: culled, thinned to a budget, lit by the lamps and sorted.
#pragma once

#include "render/lens.h"
#include "render/scene_lists.h"

// The record that shaders/particle.vert reads.
typedef struct {
    vec3s position; // relative to the lens
    float radius_m;
    vec3s stretch;
    float turn_rad;
    vec3s albedo;
    float opacity;
    vec3s glow; // lamplight included
    float shape;
    vec4s pattern; // x is the rank, y the churn
} Sprite;

enum { SPRITE_DEPTH_STEPS = 512, SPRITE_MAX_LAMPS = 96 };

typedef struct {
    const Particle *particle;
    float presence;
    float cover; // the share of the view that its quad takes, and a little for the quad itself
    float claim; // on the pixels that all must share
    int depth_step;
} SpriteChoice;

typedef struct {
    Sprite sorted[SCENE_MAX_PARTICLES]; // far to near
    SpriteChoice choices[SCENE_MAX_PARTICLES];
    const Light *lamps[SPRITE_MAX_LAMPS];
    int lamp_count;
} Sprites;

// Fills `sorted`, and returns how many it holds. Together they cover the view about `overdraw` times at most.
int sprites_choose(Sprites *sprites, const SceneLists *scene, const Lens *lens, float overdraw, bool lamplit);
