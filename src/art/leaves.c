#include "art/leaves.h"

#include "art/foliage.h"
#include "core/random.h"

enum { RIVALS = 3 };

// The furthest from the trunk of a few, since those within would be hidden.
static const Vertex *pick_outer(const Mesh *crown, Random *random) {
    const Vertex *best = NULL;
    for (int found = 0; found < RIVALS;) {
        const Vertex *vertex = &crown->vertices[random_below(random, crown->vertex_count)];
        if (vertex->tint == 0) {
            continue;
        }
        found++;
        if (!best || glms_vec3_dot(vertex->position, vertex->normal) - 0.6f * vertex->normal.z >
                         glms_vec3_dot(best->position, best->normal) - 0.6f * best->normal.z) {
            best = vertex;
        }
    }
    return best;
}

static vec3s any_way(Random *random) {
    float z = random_range(random, -1, 1);
    return radial(random_range(random, 0, TAU), sqrtf(1 - z * z), z);
}

Mesh leaves_build(const Mesh *crown, int count, float size, Arena *arena) {
    Builder builder = builder_start(arena);
    Random random = random_stream(0, "leaves");
    for (int i = 0; i < count; i++) {
        const Vertex *root = pick_outer(crown, &random);
        vec3s growth = glms_vec3_scale_as(v3_along(root->normal, any_way(&random), 1.1f), size);
        vec3s side = glms_vec3_scale_as(glms_vec3_cross(growth, any_way(&random)), size / 2);
        builder.brush = (Brush){colour_scale(root->colour, random_range(&random, 0.95f, 1.2f)), .tint = 255,
                                .sway = root->sway, .texture = TEXTURE_SPRIG};
        add_card(&builder, v3_along(v3_along(root->position, growth, -0.4f), any_way(&random), 0.2f * size),
                 growth, side, root->normal, v2(0, 1));
    }
    return builder.mesh;
}
