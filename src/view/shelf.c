#include "view/shelf.h"

struct Shelved {
    MeshId id;       // 0 until it is uploaded, and for ever if the mesh is empty
    PackedMesh mesh; // in `store`, until then
    Arena store;
    MeshStyle style;
    Shelved *next;
};

const Shelved *shelf_add(Shelf *shelf, Mesh mesh, MeshStyle style) {
    static const Shelved nothing;
    assert(!shelf->renderer);
    if (mesh.index_count == 0) {
        return &nothing;
    }
    Shelved *shelved = ARENA_NEW(&shelf->arena, Shelved);
    *shelved = (Shelved){.style = style, .next = shelf->first};
    shelved->mesh = mesh_pack(&mesh, &shelved->store);
    shelf->first = shelf->waiting = shelved;
    return shelved;
}

const Shelved *shelf_take(Shelf *shelf, Builder *builder, MeshStyle style) {
    const Shelved *shelved = shelf_add(shelf, builder->mesh, style);
    builder->mesh.vertex_count = builder->mesh.index_count = 0;
    return shelved;
}

bool shelf_upload_some(Shelf *shelf, Renderer *renderer, size_t bytes) {
    shelf->renderer = renderer;
    arena_free(&shelf->workshop);
    for (size_t sent = 0; shelf->waiting && sent < bytes; shelf->waiting = shelf->waiting->next) {
        Shelved *shelved = shelf->waiting;
        shelved->id = renderer_add_packed_mesh(renderer, &shelved->mesh, shelved->style);
        sent += packed_mesh_size(&shelved->mesh);
        arena_free(&shelved->store);
    }
    return !shelf->waiting;
}

void shelf_upload(Shelf *shelf, Renderer *renderer) {
    shelf_upload_some(shelf, renderer, SIZE_MAX);
}

void shelf_free(Shelf *shelf) {
    for (Shelved *shelved = shelf->first; shelved; shelved = shelved->next) {
        arena_free(&shelved->store);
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
