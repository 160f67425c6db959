#include "render/meshes.h"

// How far shaders/instance.glsl moves a vertex whose sway is full.
static const float full_sway_m = 0.4f;

void attribute_source(GLuint location, int components, GLenum type, size_t stride, size_t offset) {
    // GL takes the offset into the buffer in a pointer's clothes.
    union {
        size_t offset;
        const void *pointer;
    } start = {offset};
    glVertexAttribPointer(location, components, type, type == GL_UNSIGNED_BYTE, (GLsizei)stride,
                          start.pointer);
}

static void measure(GpuMesh *held, const Mesh *mesh) {
    if (mesh->vertex_count == 0) {
        return;
    }
    int sway = 0;
    for (int i = 0; i < mesh->vertex_count; i++) {
        held->glows |= mesh->vertices[i].glow > 0;
        sway = max_int(sway, mesh->vertices[i].sway);
    }
    float largest = 0;
    for (int i = 0; i < mesh->index_count; i += 3) {
        vec3s corner = mesh->vertices[mesh->indices[i]].position;
        vec3s doubled_area =
            glms_vec3_cross(glms_vec3_sub(mesh->vertices[mesh->indices[i + 1]].position, corner),
                            glms_vec3_sub(mesh->vertices[mesh->indices[i + 2]].position, corner));
        largest = fmaxf(largest, glms_vec3_norm2(doubled_area));
    }
    held->facet_m = sqrtf(sqrtf(largest));
    held->bounds = world_box_of(mesh);
    held->sway_m = full_sway_m * sway / 255;
}

static void upload(GpuMesh *held, const Mesh *mesh) {
    glGenVertexArrays(1, &held->vertex_array);
    glGenBuffers(1, &held->vertex_buffer);
    glGenBuffers(1, &held->index_buffer);
    glBindVertexArray(held->vertex_array);
    glBindBuffer(GL_ARRAY_BUFFER, held->vertex_buffer);
    glBufferData(GL_ARRAY_BUFFER, mesh->vertex_count * sizeof(Vertex), mesh->vertices, GL_STATIC_DRAW);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, held->index_buffer);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, mesh->index_count * sizeof(uint32_t), mesh->indices,
                 GL_STATIC_DRAW);
    attribute_source(ATTRIBUTE_POSITION, 3, GL_FLOAT, sizeof(Vertex), offsetof(Vertex, position));
    attribute_source(ATTRIBUTE_NORMAL, 3, GL_FLOAT, sizeof(Vertex), offsetof(Vertex, normal));
    attribute_source(ATTRIBUTE_UV, 2, GL_FLOAT, sizeof(Vertex), offsetof(Vertex, uv));
    attribute_source(ATTRIBUTE_COLOUR, 4, GL_UNSIGNED_BYTE, sizeof(Vertex), offsetof(Vertex, colour));
    attribute_source(ATTRIBUTE_FINISH, 4, GL_UNSIGNED_BYTE, sizeof(Vertex), offsetof(Vertex, gloss));
    if (held->style.material == MATERIAL_FACADE || held->style.material == MATERIAL_PANEL ||
        held->style.material == MATERIAL_VEIL) {
        attribute_source(ATTRIBUTE_TEXTURE, 4, GL_UNSIGNED_BYTE, sizeof(Vertex), offsetof(Vertex, facade));
    } else {
        attribute_source(ATTRIBUTE_TEXTURE, 1, GL_UNSIGNED_INT, sizeof(Vertex), offsetof(Vertex, texture));
    }
    for (GLuint location = 0; location < ATTRIBUTE_COUNT; location++) {
        glEnableVertexAttribArray(location);
        glVertexAttribDivisor(location, location >= ATTRIBUTE_INSTANCE_ORIENTATION);
    }
    glBindVertexArray(0);
}

MeshId meshes_add(Meshes *meshes, const Mesh *mesh, MeshStyle style) {
    assert(style.material < MATERIAL_COUNT);
    for (MeshId id = 1; id < MAX_MESHES; id++) {
        GpuMesh *held = &meshes->slots[id];
        if (!held->vertex_array) {
            *held = (GpuMesh){.index_count = mesh->index_count, .style = style};
            meshes->counts[style.material]++;
            measure(held, mesh);
            upload(held, mesh);
            return id;
        }
    }
    fatal("the renderer cannot hold more than %d meshes", MAX_MESHES - 1);
}

void meshes_remove(Meshes *meshes, MeshId id) {
    assert(id < MAX_MESHES);
    GpuMesh *held = &meshes->slots[id];
    if (held->vertex_array) {
        glDeleteVertexArrays(1, &held->vertex_array);
        glDeleteBuffers(1, &held->vertex_buffer);
        glDeleteBuffers(1, &held->index_buffer);
        meshes->counts[held->style.material]--;
        *held = (GpuMesh){0};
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
