#include "render/scene.h"

#include "render/scene_lists.h"

void scene_init(Scene *scene, Arena *arena) {
    *scene = (Scene){.lists = ARENA_NEW(arena, SceneLists)};
}

void scene_clear(Scene *scene) {
    scene->lists->item_count = 0;
    scene->lists->light_count = 0;
    scene->lists->particle_count = 0;
    scene->lists->skid_count = 0;
}

void scene_add(Scene *scene, MeshId mesh, const Instance *instance) {
    SceneLists *lists = scene->lists;
    if (!mesh || lists->item_count == SCENE_MAX_ITEMS) {
        return;
    }
    SceneItem *item = &lists->items[lists->item_count++];
    *item = (SceneItem){*instance, mesh};
    if (glms_vec3_norm2(instance->scale) == 0) {
        item->instance.scale = v3(1, 1, 1);
    }
    // This also turns an orientation that was left zero into no rotation.
    item->instance.pose.orientation = glms_quat_normalize(instance->pose.orientation);
}

void scene_add_light(Scene *scene, const Light *light) {
    SceneLists *lists = scene->lists;
    if (lists->light_count == SCENE_MAX_LIGHTS || glms_vec3_max(light->colour) <= 0) {
        return;
    }
    Light *added = &lists->lights[lists->light_count++];
    *added = *light;
    added->direction = glms_vec3_normalize(light->direction);
}

void scene_add_particle(Scene *scene, const Particle *particle) {
    SceneLists *lists = scene->lists;
    bool shows = particle->radius_m > 0 && (particle->opacity > 0 || glms_vec3_max(particle->glow) > 0);
    if (shows && lists->particle_count < SCENE_MAX_PARTICLES) {
        lists->particles[lists->particle_count++] = *particle;
    }
}

void scene_add_skid(Scene *scene, const Skid *skid) {
    SceneLists *lists = scene->lists;
    if (lists->skid_count < SCENE_MAX_SKIDS) {
        lists->skids[lists->skid_count++] = *skid;
    }
}
