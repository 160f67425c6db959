// Turns a scene's instances into few, well-ordered draw calls.
#pragma once

#include "render/meshes.h"
#include "render/scene_lists.h"

// One instance as the vertex shader reads it.
typedef struct {
    versors orientation;
    vec3s position;
    float glow;
    vec3s scale;
    float mover;
    Colour tint;
} GpuInstance;

typedef struct {
    MeshId mesh;
    int first, count;
    bool stand_in; // of a rehearsal
    bool coarse;   // some triangle of it looks too large to be lit only at its corners
} Batch;

typedef struct {
    const Meshes *meshes;
    GLuint buffer;
    // One serves every mesh. Mesa lays an array out anew once it has been changed a few times, and then
    // compiles the vertex shader again, which with an array for each mesh would happen in the middle of a
    // race.
    GLuint vertex_array;

    // Of the whole scene.
    const SceneLists *scene;
    vec3s eye;
    bool rehearsing;
    WorldBox bounds[SCENE_MAX_ITEMS];
    uint16_t near_to_far[SCENE_MAX_ITEMS];

    // Of the last selection.
    uint16_t chosen[SCENE_MAX_ITEMS];
    int batch_of_mesh[MAX_MESHES]; // counted from 1; all zero between selections
    GpuInstance instances[SCENE_MAX_ITEMS + 1];
    Batch batches[SCENE_MAX_ITEMS + 2 * MATERIAL_COUNT];
    int batch_count;
} DrawList;

typedef enum {
    SELECT_OPAQUE,       // a batch per mesh, near to far
    SELECT_CASTERS,      // likewise, without what casts no shadow
    SELECT_SUBJECT,      // likewise, only the subject
    SELECT_SURROUNDINGS, // likewise, without the subject, cut-outs, and what looks small from it
    SELECT_DECALS,       // a batch per mesh
    SELECT_GLASS,        // strictly far to near
} Selection;

void draw_list_init(DrawList *list, const Meshes *meshes);
void draw_list_free(DrawList *list);

// Borrows the scene until the next call. In a rehearsal, a selection has unseen batches of every material
// that it might ever have.
void draw_list_set_scene(DrawList *list, const SceneLists *scene, vec3s eye, bool rehearsing);
// Batches the instances that touch the volume and are at least `smallest_m` across. Only casters and
// surroundings include what the scene's occluders hide.
void draw_list_select(DrawList *list, Selection selection, const Volume *volume, float smallest_m);
bool draw_list_has(const DrawList *list, Material material);
// Draws the selection's batches of one material with the current program. Cut-outs turn culling off.
void draw_list_draw(const DrawList *list, Material material, RenderStats *stats);
// For drawing the batches in their order, whatever their materials.
Material draw_list_material(const DrawList *list, int batch);
void draw_list_draw_batch(const DrawList *list, int index, RenderStats *stats);
