// The lights that are seen themselves, as halos and as streaks in a wet road: one quad each.
#pragma once

#include "render/lens.h"
#include "render/renderer.h"
#include "render/scene_lists.h"

#include <glad/gl.h>

typedef struct {
    vec3s position; // relative to the camera
    float halo_m;
    vec3s colour; // as seen from the camera
} Lamp;

typedef struct {
    GLuint vertex_array, buffer;
    Lamp chosen[SCENE_MAX_LIGHTS];
} Lamps;

void lamps_init(Lamps *lamps);
void lamps_free(Lamps *lamps);
// Draws, with the current program, the lamps in front of the lens, fading out as they near `distance_m`.
void lamps_draw(Lamps *lamps, const SceneLists *scene, const Lens *lens, float distance_m,
                RenderStats *stats);
