#include "render/scene.h"

#include "render/scene_lists.h"

static const float fastest_camera_mps = 150, fastest_pan_radps = 6;

Drift drift_between(Camera before, Camera after, float elapsed_s) {
    if (elapsed_s <= 0) {
        return (Drift){0};
    }
    versors turn = glms_quat_mul(orientation_facing(after.forward, after.up),
                                 glms_quat_conjugate(orientation_facing(before.forward, before.up)));
    Drift drift = {glms_vec3_divs(glms_vec3_sub(after.position, before.position), elapsed_s),
                   glms_vec3_scale(v3(turn.x, turn.y, turn.z), copysignf(2, turn.w) / elapsed_s)};
    bool smooth =
        glms_vec3_norm(drift.velocity) < fastest_camera_mps && glms_vec3_norm(drift.spin) < fastest_pan_radps;
    return smooth ? drift : (Drift){0};
}

void scene_init(Scene *scene, Arena *arena) {
    *scene = (Scene){.lists = ARENA_NEW(arena, SceneLists)};
}

void scene_clear(Scene *scene) {
    *scene = (Scene){scene->camera, scene->atmosphere, scene->time_s, .taste = scene->taste,
                     .lists = scene->lists};
    scene->lists->other_mover_count = 0;
    scene->lists->open_mover = MOVER_WORLD;
    scene->lists->has_subject = false;
    scene->lists->item_count = 0;
    scene->lists->light_count = 0;
    scene->lists->particle_count = 0;
    scene->lists->skid_count = 0;
    scene->lists->horizon.occluder_count = 0;
}

void scene_add(Scene *scene, MeshId mesh, const Instance *instance) {
    SceneLists *lists = scene->lists;
    if (!mesh || lists->item_count == SCENE_MAX_ITEMS) {
        return;
    }
    SceneItem *item = &lists->items[lists->item_count++];
    *item = (SceneItem){*instance, mesh, lists->open_mover};
    if (glms_vec3_norm2(instance->scale) == 0) {
        item->instance.scale = v3(1, 1, 1);
    }
    // This also turns an orientation that was left zero into no rotation.
    item->instance.pose.orientation = glms_quat_normalize(instance->pose.orientation);
}

void scene_begin_mover(Scene *scene, Mover mover) {
    SceneLists *lists = scene->lists;
    assert(lists->open_mover == MOVER_WORLD && !(mover.subject && lists->has_subject));
    if (mover.subject) {
        lists->open_mover = MOVER_SUBJECT;
        lists->has_subject = true;
        lists->subject_centre = mover.centre;
    } else if (MOVER_SUBJECT + lists->other_mover_count + 1 < SCENE_MAX_MOVERS) {
        lists->open_mover = MOVER_SUBJECT + ++lists->other_mover_count;
    } else {
        return;
    }
    lists->velocities[lists->open_mover] = mover.velocity;
}

void scene_end_mover(Scene *scene) {
    scene->lists->open_mover = MOVER_WORLD;
}

void scene_add_occluder(Scene *scene, Occluder occluder) {
    horizon_add(&scene->lists->horizon, scene->camera.position, occluder);
}

bool scene_hides(const Scene *scene, WorldBox box) {
    return horizon_hides(&scene->lists->horizon, box);
}

void scene_add_light(Scene *scene, const Light *light) {
    SceneLists *lists = scene->lists;
    WorldBox reach = {light->position, glms_vec3_broadcast(fmaxf(light->range_m, light->halo_m))};
    if (lists->light_count == SCENE_MAX_LIGHTS || glms_vec3_max(light->colour) <= 0 ||
        scene_hides(scene, reach)) {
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
