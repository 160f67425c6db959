#include "view/shelf.h"

#include <string.h>

const Shelved *shelf_add(Shelf *shelf, Mesh mesh, MeshStyle style) {
    Shelved *shelved = ARENA_NEW(&shelf->arena, Shelved);
    *shelved = (Shelved){.mesh = mesh, .style = style, .next = shelf->first};
    shelf->first = shelved;
    return shelved;
}

const Shelved *shelf_take(Shelf *shelf, Builder *builder, MeshStyle style) {
    Mesh mesh = builder->mesh;
    if (mesh.index_count > 0) {
        mesh.vertices = memcpy(ARENA_ARRAY(&shelf->workshop, Vertex, mesh.vertex_count), mesh.vertices,
                               mesh.vertex_count * sizeof(Vertex));
        mesh.indices = memcpy(ARENA_ARRAY(&shelf->workshop, uint32_t, mesh.index_count), mesh.indices,
                              mesh.index_count * sizeof(uint32_t));
    }
    builder->mesh.vertex_count = builder->mesh.index_count = 0;
    return shelf_add(shelf, mesh, style);
}

void shelf_upload(Shelf *shelf, Renderer *renderer) {
    assert(!shelf->renderer);
    shelf->renderer = renderer;
    for (Shelved *shelved = shelf->first; shelved; shelved = shelved->next) {
        if (shelved->mesh.index_count > 0) {
            shelved->id = renderer_add_mesh(renderer, &shelved->mesh, shelved->style);
        }
        shelved->mesh.vertices = NULL;
        shelved->mesh.indices = NULL;
    }
    arena_free(&shelf->workshop);
}

void shelf_free(Shelf *shelf) {
    for (const Shelved *shelved = shelf->first; shelved; shelved = shelved->next) {
        if (shelved->id) {
            renderer_remove_mesh(shelf->renderer, shelved->id);
        }
    }
    arena_free(&shelf->workshop);
    arena_free(&shelf->arena);
}

void shelved_draw(const Shelved *shelved, Scene *scene, const Instance *instance) {
    if (shelved->id) {
        scene_add(scene, shelved->id, instance);
    }
}

void shelved_draw_in_place(const Shelved *shelved, Scene *scene) {
    Instance instance = {
        .pose = {.orientation = glms_quat_identity()}, .tint = colour_from_hex(0xffffff), .glow = WORLD_GLOW};
    shelved_draw(shelved, scene, &instance);
}
