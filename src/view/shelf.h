// Meshes that are made without GL and handed to the renderer later.
#pragma once

#include "art/builder.h"
#include "render/renderer.h"

// The radiance of a fully glowing vertex in the world's meshes.
#define WORLD_GLOW 6.0f

typedef struct Shelved Shelved;

// Zero is empty.
typedef struct Shelf {
    Arena arena;              // lasts as long as the shelf
    Arena workshop;           // for whatever is needed only while the shelf is being filled
    Shelved *first, *waiting; // the second is the next to be uploaded
    Renderer *renderer;
    struct Shelf *annex; // what another thread has filled
} Shelf;

// Keeps a packed copy.
const Shelved *shelf_add(Shelf *shelf, Mesh mesh, MeshStyle style);
// Adds what a builder has made, and empties the builder, which keeps its room for the next mesh.
const Shelved *shelf_take(Shelf *shelf, Builder *builder, MeshStyle style);
// Runs two jobs side by side, the second on a thread of its own. Each must add only to the shelf it is given.
typedef void ShelfJob(void *context, Shelf *shelf);
void shelf_fill_in_parallel(Shelf *shelf, ShelfJob *first, ShelfJob *second, void *context);

// Uploads meshes, and lets go of their copies, until about that many bytes have gone. True once all have.
bool shelf_upload_some(Shelf *shelf, Renderer *renderer, size_t bytes);
void shelf_upload(Shelf *shelf, Renderer *renderer);
// Takes the meshes back from the renderer too.
void shelf_free(Shelf *shelf);

// Does nothing if the mesh is empty or has not been uploaded.
void shelved_draw(const Shelved *shelved, Scene *scene, const Instance *instance);
// For a mesh that was made in the level's own space.
void shelved_draw_in_place(const Shelved *shelved, Scene *scene);
