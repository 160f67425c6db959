#include "art/leaves.h"

#include "art/foliage.h"
#include "core/random.h"

enum { RIVALS = 14 };

// Of a few leaves, the one that lies furthest out that way, since those within would be hidden.
static const Vertex *pick_outer(const Mesh *crown, vec3s way, Random *random) {
    const Vertex *best = NULL;
    for (int found = 0; found < RIVALS;) {
        const Vertex *vertex = &crown->vertices[random_below(random, crown->vertex_count)];
        if (vertex->tint == 0) {
            continue;
        }
        found++;
        if (!best || glms_vec3_dot(vertex->position, way) + 0.1f * glms_vec3_dot(vertex->normal, way) >
                         glms_vec3_dot(best->position, way) + 0.1f * glms_vec3_dot(best->normal, way)) {
            best = vertex;
        }
    }
    return best;
}

static vec3s any_way(Random *random) {
    float z = random_range(random, -1, 1);
    return radial(random_range(random, 0, TAU), sqrtf(1 - z * z), z);
}

// One of `count` directions that spiral evenly down the crown, leaving its underside bare.
static vec3s spread_way(int index, int count) {
    float z = 1 - 1.75f * index / count;
    return radial(2.4f * index, sqrtf(1 - z * z), z);
}

Mesh leaves_build(const Mesh *crown, int count, float size, Arena *arena) {
    Builder builder = builder_start(arena);
    Random random = random_stream(0, "leaves");
    for (int i = 0; i < count; i++) {
        vec3s way = spread_way(i, count);
        const Vertex *root = pick_outer(crown, way, &random);
        vec3s growth = glms_vec3_scale_as(v3_along(way, any_way(&random), 1.3f), size);
        vec3s side =
            glms_vec3_scale_as(glms_vec3_cross(growth, v3_along(way, any_way(&random), 0.8f)), size / 2);
        builder.brush = (Brush){colour_scale(root->colour, random_range(&random, 0.92f, 1.15f)), .tint = 255,
                                .sway = root->sway, .texture = TEXTURE_SPRIG};
        add_card(&builder, v3_along(v3_along(root->position, growth, -0.35f), any_way(&random), 0.25f * size),
                 growth, side, root->normal, v2(0, 1));
    }
    return builder.mesh;
}

Mesh leaves_build_solid(const Mesh *crown, int count, float size, Arena *arena) {
    Builder builder = builder_start(arena);
    Random random = random_stream(0, "leaves");
    for (int i = 0; i < count; i++) {
        vec3s way = spread_way(i, count);
        const Vertex *root = pick_outer(crown, way, &random);
        vec3s growth = glms_vec3_scale_as(v3_along(way, any_way(&random), 1.3f), 0.26f * size);
        vec3s side = glms_vec3_scale_as(glms_vec3_cross(growth, any_way(&random)), 0.15f * size);
        vec3s middle = v3_along(v3_along(root->position, growth, 0.3f), any_way(&random), 0.2f * size);
        builder.brush = (Brush){colour_scale(root->colour, random_range(&random, 0.9f, 1.25f)), .tint = 255,
                                .sway = root->sway};
        int first = builder.mesh.vertex_count;
        for (int corner = 0; corner < 4; corner++) {
            builder_vertex(&builder, v3_along(middle, corner % 2 ? side : growth, corner < 2 ? 1 : -1),
                           root->normal);
        }
        for (int wing = first + 1; wing <= first + 3; wing += 2) {
            builder_face(&builder, first, wing, first + 2);
            builder_face(&builder, first, first + 2, wing);
        }
    }
    return builder.mesh;
}

Mesh needles_build(const Mesh *conifer, Arena *arena) {
    Builder builder = builder_start(arena);
    for (const Vertex *face = conifer->vertices; face < conifer->vertices + conifer->vertex_count;
         face += 3) {
        // An upper face runs from the trunk to a tip, and then to a notch.
        bool to_tip = glms_vec2_norm(v3_xy(face[1].position)) > glms_vec2_norm(v3_xy(face[2].position));
        if (face->tint == 0 || face->normal.z < 0 || !to_tip) {
            continue;
        }
        vec3s bough = glms_vec3_sub(face[1].position, face[0].position);
        float reach = glms_vec2_norm(v3_xy(bough));
        vec3s growth = v3(0.75f * bough.x, 0.75f * bough.y, 0.5f * bough.z);
        vec3s side = glms_vec3_scale_as(v3(-bough.y, bough.x, 0), 0.4f * reach + 0.01f);
        builder.brush = (Brush){face[1].colour, .tint = 255, .sway = face[1].sway, .texture = TEXTURE_FERN};
        add_card(&builder, v3_along(face[0].position, bough, 0.55f), growth, side,
                 glms_vec3_normalize(v3(bough.x, bough.y, reach)), v2(0, 1));
    }
    return builder.mesh;
}
