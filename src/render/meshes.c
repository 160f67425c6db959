#include "render/meshes.h"

// How far shaders/instance.glsl moves a vertex whose sway is full.
static const float full_sway_m = 0.4f;

void attribute_source(GLuint location, int components, GLenum type, size_t stride, size_t offset) {
    // GL takes the offset into the buffer in a pointer's clothes.
    union {
        size_t offset;
        const void *pointer;
    } start = {offset};
    glVertexAttribPointer(location, components, type,
                          type == GL_UNSIGNED_BYTE || type == GL_INT_2_10_10_10_REV, (GLsizei)stride,
                          start.pointer);
}

Packing material_packing(Material material) {
    switch (material) {
    case MATERIAL_PLAIN:
    case MATERIAL_PAINT:
    case MATERIAL_FOLIAGE:
    case MATERIAL_WATER:
    case MATERIAL_GLASS:
    case MATERIAL_DECAL:
        return PACK_PLAIN;
    case MATERIAL_TERRAIN:
        return PACK_WITH_UV;
    default:
        return PACK_WHOLE;
    }
}

static void feed(GLuint location, int components, GLenum type, size_t stride, size_t offset) {
    attribute_source(location, components, type, stride, offset);
    glEnableVertexAttribArray(location);
}

static void feed_zeros(GLuint location) {
    glDisableVertexAttribArray(location);
    glVertexAttrib4f(location, 0, 0, 0, 0);
}

void mesh_bind(const GpuMesh *mesh) {
    Material material = mesh->style.material;
    Packing size = material_packing(material);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, mesh->index_buffer);
    glBindBuffer(GL_ARRAY_BUFFER, mesh->vertex_buffer);
    feed(ATTRIBUTE_POSITION, 3, GL_FLOAT, size, offsetof(PackedVertex, position));
    feed(ATTRIBUTE_NORMAL, 4, GL_INT_2_10_10_10_REV, size, offsetof(PackedVertex, normal));
    feed(ATTRIBUTE_COLOUR, 4, GL_UNSIGNED_BYTE, size, offsetof(PackedVertex, colour));
    feed(ATTRIBUTE_FINISH, 4, GL_UNSIGNED_BYTE, size, offsetof(PackedVertex, gloss));
    if (size == PACK_PLAIN) {
        feed_zeros(ATTRIBUTE_UV);
    } else {
        feed(ATTRIBUTE_UV, 2, GL_FLOAT, size, offsetof(PackedVertex, uv));
    }
    if (size != PACK_WHOLE) {
        feed_zeros(ATTRIBUTE_TEXTURE);
    } else if (material == MATERIAL_FACADE || material == MATERIAL_PANEL || material == MATERIAL_VEIL) {
        feed(ATTRIBUTE_TEXTURE, 4, GL_UNSIGNED_BYTE, size, offsetof(PackedVertex, texture));
    } else {
        feed(ATTRIBUTE_TEXTURE, 1, GL_UNSIGNED_INT, size, offsetof(PackedVertex, texture));
    }
}

static GLuint buffer_create(const void *bytes, size_t size) {
    GLuint buffer = 0;
    glGenBuffers(1, &buffer);
    glBindBuffer(GL_COPY_WRITE_BUFFER, buffer);
    glBufferData(GL_COPY_WRITE_BUFFER, (GLsizeiptr)size, bytes, GL_STATIC_DRAW);
    return buffer;
}

MeshId meshes_add(Meshes *meshes, const PackedMesh *mesh, MeshStyle style) {
    assert(style.material < MATERIAL_COUNT && mesh->packing == material_packing(style.material));
    for (MeshId id = meshes->filled_to + 1; id < MAX_MESHES; id++) {
        GpuMesh *held = &meshes->slots[id];
        if (!held->vertex_buffer) {
            *held = (GpuMesh){
                .vertex_buffer = buffer_create(mesh->vertices, (size_t)mesh->vertex_count * mesh->packing),
                .index_buffer = buffer_create(mesh->indices, (size_t)mesh->index_count * mesh->index_size),
                .index_count = mesh->index_count,
                .index_type = mesh->index_size == sizeof(uint16_t) ? GL_UNSIGNED_SHORT : GL_UNSIGNED_INT,
                .bounds = world_box_between(mesh->low, mesh->high),
                .sway_m = full_sway_m * mesh->most_sway / 255,
                .facet_m = mesh->facet_m,
                .glows = mesh->most_glow > 0,
                .style = style};
            meshes->counts[style.material]++;
            meshes->filled_to = id;
            return id;
        }
    }
    fatal("the renderer cannot hold more than %d meshes", MAX_MESHES - 1);
}

void meshes_remove(Meshes *meshes, MeshId id) {
    assert(id < MAX_MESHES);
    GpuMesh *held = &meshes->slots[id];
    if (held->vertex_buffer) {
        glDeleteBuffers(1, &held->vertex_buffer);
        glDeleteBuffers(1, &held->index_buffer);
        meshes->counts[held->style.material]--;
        *held = (GpuMesh){0};
        meshes->filled_to = id <= meshes->filled_to ? id - 1 : meshes->filled_to;
    }
}

void meshes_free(Meshes *meshes) {
    for (MeshId id = 1; id < MAX_MESHES; id++) {
        meshes_remove(meshes, id);
    }
}

unsigned meshes_materials(const Meshes *meshes) {
    unsigned materials = 0;
    for (Material material = 0; material < MATERIAL_COUNT; material++) {
        materials |= (unsigned)(meshes->counts[material] > 0) << material;
    }
    return materials;
}
