#include "render/lamps.h"

// A headlamp still shows this far outside its beam.
static const float spill_rad = 0.7f;

static float facing(const Light *light, vec3s offset) {
    if (glms_vec3_norm2(light->direction) == 0) {
        return 1;
    }
    float towards = -glms_vec3_dot(light->direction, glms_vec3_normalize(offset));
    return square(ramp(cosf(fminf(light->cone_rad + spill_rad, PI)), 1, towards));
}

int lamps_choose(Lamp chosen[SCENE_MAX_LIGHTS], const SceneLists *scene, const Lens *lens, float distance_m) {
    int count = 0;
    for (int i = 0; i < scene->light_count; i++) {
        const Light *light = &scene->lights[i];
        vec3s local = lens_to_local(lens, light->position);
        if (light->halo_m <= 0 || local.z < LENS_NEAR_M ||
            fabsf(local.x) > (local.z * lens->spread.x + light->halo_m) * 1.2f) {
            continue;
        }
        vec3s offset = glms_vec3_sub(light->position, lens->position);
        float strength =
            facing(light, offset) * smoothstep(distance_m, distance_m / 2, glms_vec3_norm(offset));
        if (strength > 0) {
            chosen[count++] =
                (Lamp){offset, light->halo_m, .colour = glms_vec3_scale(light->colour, strength)};
        }
    }
    return count;
}
