#include "view/shelf.h"

#include "os/thread.h"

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
    shelved->mesh = mesh_pack(&mesh, material_packing(style.material), &shelved->store);
    shelf->first = shelf->waiting = shelved;
    return shelved;
}

const Shelved *shelf_take(Shelf *shelf, Builder *builder, MeshStyle style) {
    const Shelved *shelved = shelf_add(shelf, builder->mesh, style);
    builder->mesh.vertex_count = builder->mesh.index_count = 0;
    return shelved;
}

typedef struct {
    ShelfJob *job;
    void *context;
    Shelf *shelf;
} Errand;

static void run_errand(void *context) {
    const Errand *errand = context;
    errand->job(errand->context, errand->shelf);
    arena_free(&errand->shelf->workshop);
}

void shelf_fill_in_parallel(Shelf *shelf, ShelfJob *first, ShelfJob *second, void *context) {
    assert(!shelf->annex);
    shelf->annex = ARENA_NEW(&shelf->arena, Shelf);
    Errand errand = {second, context, shelf->annex};
    Thread *helper = thread_start(run_errand, &errand);
    first(context, shelf);
    thread_join(helper);
}

bool shelf_upload_some(Shelf *shelf, Renderer *renderer, size_t bytes) {
    if (!shelf->waiting && shelf->annex) {
        return shelf_upload_some(shelf->annex, renderer, bytes);
    }
    shelf->renderer = renderer;
    arena_free(&shelf->workshop);
    for (size_t sent = 0; shelf->waiting && sent < bytes; shelf->waiting = shelf->waiting->next) {
        Shelved *shelved = shelf->waiting;
        shelved->id = renderer_add_packed_mesh(renderer, &shelved->mesh, shelved->style);
        sent += packed_mesh_size(&shelved->mesh);
        arena_free(&shelved->store);
    }
    return !shelf->waiting && !shelf->annex;
}

void shelf_upload(Shelf *shelf, Renderer *renderer) {
    for (; shelf; shelf = shelf->annex) {
        shelf_upload_some(shelf, renderer, SIZE_MAX);
    }
}

void shelf_free(Shelf *shelf) {
    if (shelf->annex) {
        shelf_free(shelf->annex);
    }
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
