// Meshes that are made without GL and handed to the renderer later.
#pragma once

#include "art/builder.h"
#include "render/renderer.h"

// The radiance of a fully glowing vertex in the world's meshes.
#define WORLD_GLOW 6.0f

typedef struct Shelved {
    MeshId id; // 0 until it is uploaded, and for ever if the mesh is empty
    Mesh mesh; // only its counts outlast the upload
    MeshStyle style;
    struct Shelved *next;
} Shelved;

// Zero is empty.
typedef struct {
    Arena arena;    // lasts as long as the shelf
    Arena workshop; // for meshes, and all else that is not needed after the upload
    Shelved *first;
    Renderer *renderer;
} Shelf;

const Shelved *shelf_add(Shelf *shelf, Mesh mesh, MeshStyle style);
// Adds a copy of what a builder has made, and empties the builder, which keeps its room for the next mesh.
const Shelved *shelf_take(Shelf *shelf, Builder *builder, MeshStyle style);
void shelf_upload(Shelf *shelf, Renderer *renderer);
// Takes the meshes back from the renderer too.
void shelf_free(Shelf *shelf);

void shelved_draw(const Shelved *shelved, Scene *scene, const Instance *instance);
// For a mesh that was made in the level's own space.
void shelved_draw_in_place(const Shelved *shelved, Scene *scene);
