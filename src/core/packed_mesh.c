#include "core/packed_mesh.h"

#include <string.h>

static_assert(sizeof(Vertex) == 11 * sizeof(float), "vertices are compared whole, so may hold no padding");

// Twins are made close together, so a small table that forgets finds nearly all of them.
enum { RECENT_BITS = 12, NORMAL_STEPS = 511 };

// Which vertices are kept. Places count from 1, so that 0 is none.
typedef struct {
    uint32_t *places;    // of each of the mesh's vertices
    const Vertex **kept; // by place
    uint32_t count;
} Choice;

static uint32_t slot_of(const Vertex *vertex) {
    uint32_t words[7]; // the position, the normal and u
    memcpy(words, vertex, sizeof words);
    uint32_t hash = words[0] * 0x9e3779b1u + words[1] * 0x85ebca77u + words[2] * 0xc2b2ae3du +
                    (words[3] + 3 * words[4] + 5 * words[5] + words[6]) * 0x27d4eb2fu + vertex->colour.r;
    return (hash ^ hash >> 15) * 0x2c1b3c6du >> (32 - RECENT_BITS);
}

static bool are_twins(const void *vertex, const void *other) {
    return memcmp(vertex, other, sizeof(Vertex)) == 0;
}

static Choice choose_vertices(const Mesh *mesh, Arena *arena) {
    Choice choice = {ARENA_ARRAY(arena, uint32_t, mesh->vertex_count),
                     ARENA_ARRAY(arena, const Vertex *, mesh->vertex_count + 1), 0};
    uint32_t recent[1 << RECENT_BITS] = {0};
    for (const uint32_t *index = mesh->indices; index < mesh->indices + mesh->index_count; index++) {
        if (choice.places[*index] == 0) {
            const Vertex *vertex = &mesh->vertices[*index];
            uint32_t *place = &recent[slot_of(vertex)];
            if (*place == 0 || !are_twins(vertex, choice.kept[*place])) {
                *place = ++choice.count;
                choice.kept[*place] = vertex;
            }
            choice.places[*index] = *place;
        }
    }
    return choice;
}

static void measure_vertices(PackedMesh *packed, Choice choice) {
    vec3s low = choice.kept[1]->position, high = low;
    int glow = 0, sway = 0;
    for (uint32_t place = 1; place <= choice.count; place++) {
        const Vertex *vertex = choice.kept[place];
        low = glms_vec3_minv(low, vertex->position);
        high = glms_vec3_maxv(high, vertex->position);
        glow = max_int(glow, vertex->glow);
        sway = max_int(sway, vertex->sway);
    }
    packed->low = low;
    packed->high = high;
    packed->most_glow = (uint8_t)glow;
    packed->most_sway = (uint8_t)sway;
}

static float largest_facet_m(const Mesh *mesh) {
    float largest = 0;
    for (const uint32_t *face = mesh->indices; face < mesh->indices + mesh->index_count; face += 3) {
        vec3s corner = mesh->vertices[face[0]].position;
        vec3s doubled_area = glms_vec3_cross(glms_vec3_sub(mesh->vertices[face[1]].position, corner),
                                             glms_vec3_sub(mesh->vertices[face[2]].position, corner));
        largest = glm_max(largest, glms_vec3_norm2(doubled_area));
    }
    return sqrtf(sqrtf(largest));
}

static uint32_t ten_bits(float steps) {
    // Rounded while it is positive, which needs no call.
    return (uint32_t)((int)(steps + (NORMAL_STEPS + 1.5f)) - (NORMAL_STEPS + 1)) & 1023;
}

// Shaders normalise it, so it is stretched until it uses every step of its longest axis.
static uint32_t pack_normal(vec3s normal) {
    float longest = glm_max(glm_max(fabsf(normal.x), fabsf(normal.y)), fabsf(normal.z));
    float scale = NORMAL_STEPS / longest;
    if (!isfinite(scale * (normal.x + normal.y + normal.z))) {
        return 0;
    }
    return ten_bits(normal.x * scale) | ten_bits(normal.y * scale) << 10 | ten_bits(normal.z * scale) << 20;
}

static void write_vertices(const PackedMesh *packed, Choice choice) {
    unsigned char *out = packed->vertices;
    for (uint32_t place = 1; place <= choice.count; place++, out += packed->packing) {
        const Vertex *from = choice.kept[place];
        PackedVertex vertex = {from->position, pack_normal(from->normal),
                               from->colour,   from->gloss,
                               from->glow,     from->tint,
                               from->sway,     from->uv,
                               from->texture};
        // Copies of a known size need no call.
        memcpy(out, &vertex, PACK_PLAIN);
        if (packed->packing >= PACK_WITH_UV) {
            memcpy(out + PACK_PLAIN, &vertex.uv, sizeof vertex.uv);
        }
        if (packed->packing == PACK_WHOLE) {
            memcpy(out + PACK_WITH_UV, &vertex.texture, sizeof vertex.texture);
        }
    }
}

static void write_indices(const PackedMesh *packed, const Mesh *mesh, Choice choice) {
    for (int i = 0; i < mesh->index_count; i++) {
        uint32_t index = choice.places[mesh->indices[i]] - 1;
        if (packed->index_size == sizeof(uint16_t)) {
            ((uint16_t *)packed->indices)[i] = (uint16_t)index;
        } else {
            ((uint32_t *)packed->indices)[i] = index;
        }
    }
}

PackedMesh mesh_pack(const Mesh *mesh, Packing packing, Arena *arena) {
    PackedMesh packed = {
        .index_count = mesh->index_count, .packing = packing, .index_size = sizeof(uint16_t)};
    if (mesh->index_count == 0) {
        return packed;
    }
    Arena scratch = {0};
    Choice choice = choose_vertices(mesh, &scratch);
    measure_vertices(&packed, choice);
    packed.facet_m = largest_facet_m(mesh);
    packed.vertex_count = (int)choice.count;
    packed.index_size = choice.count <= UINT16_MAX ? sizeof(uint16_t) : sizeof(uint32_t);
    packed.vertices = arena_alloc(arena, choice.count, packing);
    packed.indices = arena_alloc(arena, (size_t)mesh->index_count, packed.index_size);
    write_vertices(&packed, choice);
    write_indices(&packed, mesh, choice);
    arena_free(&scratch);
    return packed;
}
