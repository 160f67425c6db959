// The meshes that GL holds.
#pragma once

#include "render/lens.h"
#include "render/renderer.h"

#include <glad/gl.h>

enum { MAX_MESHES = 32768 };

// The locations that shaders/instance.glsl declares.
enum {
    ATTRIBUTE_POSITION,
    ATTRIBUTE_NORMAL,
    ATTRIBUTE_UV,
    ATTRIBUTE_COLOUR,
    ATTRIBUTE_FINISH,
    ATTRIBUTE_TEXTURE, // or the facade
    ATTRIBUTE_INSTANCE_ORIENTATION,
    ATTRIBUTE_INSTANCE_POSITION,
    ATTRIBUTE_INSTANCE_SCALE,
    ATTRIBUTE_INSTANCE_TINT,
    ATTRIBUTE_COUNT
};

typedef struct {
    GLuint vertex_buffer, index_buffer; // 0 in a free slot
    int index_count;
    GLenum index_type;
    WorldBox bounds;
    float sway_m;  // the furthest that the wind moves a vertex
    float facet_m; // the side of a square as large as two of its largest triangles
    bool glows;    // somewhere
    MeshStyle style;
} GpuMesh;

// Zero is an empty store. A MeshId indexes it, so the first slot stays free.
typedef struct {
    GpuMesh slots[MAX_MESHES];
    MeshId filled_to; // no slot up to this is free
    int counts[MATERIAL_COUNT];
} Meshes;

MeshId meshes_add(Meshes *meshes, const PackedMesh *mesh, MeshStyle style);
// Does nothing to a free slot.
void meshes_remove(Meshes *meshes, MeshId id);
void meshes_free(Meshes *meshes);
// A bit for each material that some mesh has.
unsigned meshes_materials(const Meshes *meshes);

// Feeds the bound vertex array with its vertices and indices.
void mesh_bind(const GpuMesh *mesh);

// Feeds an attribute of the bound vertex array from the bound buffer. Bytes arrive as 0 to 1, and
// packed normals as -1 to 1.
void attribute_source(GLuint location, int components, GLenum type, size_t stride, size_t offset);
