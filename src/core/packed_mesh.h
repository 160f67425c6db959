// A mesh as small as it can be drawn from, with what the renderer needs to know of it. Packing needs no GL.
#pragma once

#include "core/arena.h"
#include "core/mesh.h"

// See Vertex.
typedef struct {
    vec3s position;
    uint32_t normal; // x, y and z in ten signed bits each, from the lowest up
    Colour colour;
    uint8_t gloss, glow, tint, sway;
    vec2s uv;
    uint32_t texture; // or the facade, or the panel
} PackedVertex;

// Where a mesh's vertices are cut off. Each is their size in bytes.
typedef enum {
    PACK_PLAIN = offsetof(PackedVertex, uv),
    PACK_WITH_UV = offsetof(PackedVertex, texture),
    PACK_WHOLE = sizeof(PackedVertex),
} Packing;

typedef struct PackedMesh {
    void *vertices, *indices;
    int vertex_count, index_count;
    Packing packing;
    size_t index_size; // 2 or 4
    vec3s low, high;   // the corners of its box
    float facet_m;     // the side of a square as large as two of its largest triangles
    uint8_t most_glow, most_sway;
} PackedMesh;

// The triangles keep their order. Vertices that none uses are dropped, and most twins become one.
PackedMesh mesh_pack(const Mesh *mesh, Packing packing, Arena *arena);

static inline size_t packed_mesh_size(const PackedMesh *mesh) {
    return (size_t)mesh->vertex_count * mesh->packing + mesh->index_count * mesh->index_size;
}
