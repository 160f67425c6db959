// A box along the world's axes.
#pragma once

#include "core/mesh.h"

typedef struct {
    vec3s centre, half_size;
} WorldBox;

static inline WorldBox world_box_between(vec3s low, vec3s high) {
    return (WorldBox){glms_vec3_center(low, high), glms_vec3_scale(glms_vec3_sub(high, low), 0.5f)};
}

static inline WorldBox world_box_join(WorldBox a, WorldBox b) {
    return world_box_between(
        glms_vec3_minv(glms_vec3_sub(a.centre, a.half_size), glms_vec3_sub(b.centre, b.half_size)),
        glms_vec3_maxv(glms_vec3_add(a.centre, a.half_size), glms_vec3_add(b.centre, b.half_size)));
}

// Of a mesh with at least one vertex.
static inline WorldBox world_box_of(const Mesh *mesh) {
    vec3s low = mesh->vertices[0].position, high = low;
    for (int i = 1; i < mesh->vertex_count; i++) {
        low = glms_vec3_minv(low, mesh->vertices[i].position);
        high = glms_vec3_maxv(high, mesh->vertices[i].position);
    }
    return world_box_between(low, high);
}

// 0 inside it.
static inline float world_box_distance_m(WorldBox box, vec3s at) {
    vec3s out = glms_vec3_sub(glms_vec3_abs(glms_vec3_sub(at, box.centre)), box.half_size);
    return glms_vec3_norm(glms_vec3_maxv(out, v3(0, 0, 0)));
}
