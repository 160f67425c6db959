// The pods of tag as one of them sees the rest, and its own laser from inside.
#pragma once

#include "art/pod.h"
#include "render/renderer.h"
#include "sim/world.h"
#include "view/frequency_look.h"

typedef struct {
    Renderer *renderer;
    MeshId solid[POD_PART_COUNT], clear[POD_PART_COUNT];
} PodModels;

PodModels pod_models_create(Renderer *renderer);
void pod_models_free(const PodModels *models);
// Transparent, unless `opacity` is 1.
void pod_models_add(const PodModels *models, Scene *scene, PodPart part, Instance instance, float opacity);

// A frequency's colour, as light.
vec3s pod_light(Taste taste, Frequency frequency);
// Whether that camera looks out of the pod.
bool pod_holds_camera(const Entity *entity, Camera camera);
// Where its pilot sees their beams start.
vec3s pod_seen_muzzle(Camera camera);

// The scene's camera must be set. `tuning` is that of the pod in `seat`.
void pods_draw(const PodModels *models, Scene *scene, const World *world, const WorldState *shown, int seat,
               const Tuning *tuning);
// On a turntable, going through the frequencies as it turns.
void pods_draw_showpiece(const PodModels *models, Scene *scene, uint32_t paint, float turn_rad);
