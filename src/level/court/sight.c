#include "level/court/sight.h"

#include <cglm/ray.h>

float court_clear_share(const Court *court, vec3s from, vec3s to) {
    const CourtMesh *mesh = &court->meshes[FREQUENCY_WHITE];
    vec3s way = glms_vec3_sub(to, from);
    float nearest = 1;
    for (const int32_t *index = mesh->indices; index < mesh->indices + 3 * (size_t)mesh->triangle_count;
         index += 3) {
        vec3s a = mesh->vertices[index[0]], b = mesh->vertices[index[1]], c = mesh->vertices[index[2]];
        float share = 1;
        if (glm_ray_triangle(from.raw, way.raw, a.raw, b.raw, c.raw, &share)) {
            nearest = glm_min(nearest, share);
        }
    }
    return nearest;
}
