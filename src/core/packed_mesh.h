// A mesh as small as it can be drawn from, with what the renderer needs to know of it. Packing needs no GL.
#pragma once

#include "core/arena.h"
#include "core/mesh.h"

// See Vertex. A narrow one ends before `uv`.
typedef struct {
    vec3s position;
    uint32_t normal; // x, y and z in ten signed bits each, from the lowest up
    Colour colour;
    uint8_t gloss, glow, tint, sway;
    vec2s uv;
    uint32_t texture; // or the facade, or the panel
} PackedVertex;

enum { NARROW_VERTEX_SIZE = offsetof(PackedVertex, uv) };

typedef struct {
    void *vertices, *indices;
    int vertex_count, index_count;
    size_t vertex_size; // narrow if no vertex has a uv or a texture
    size_t index_size;  // 2 or 4
    vec3s low, high;    // the corners of its box
    float facet_m;      // the side of a square as large as two of its largest triangles
    uint8_t most_glow, most_sway;
} PackedMesh;

// The triangles keep their order. Vertices that none uses are dropped, and most twins become one.
PackedMesh mesh_pack(const Mesh *mesh, Arena *arena);

static inline size_t packed_mesh_size(const PackedMesh *mesh) {
    return mesh->vertex_count * mesh->vertex_size + mesh->index_count * mesh->index_size;
}
