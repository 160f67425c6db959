// The deferred OpenGL 3.3 renderer. Call it only from the thread that holds the GL context.
#pragma once

#include "core/error.h"
#include "core/packed_mesh.h"
#include "render/quality.h"
#include "render/scene.h"

typedef struct Renderer Renderer;

typedef void (*GlFunction)(void);
typedef GlFunction (*GlLoader)(const char *name);

// Needs a current context. Returns null, with an error, where that is older than 3.3.
Renderer *renderer_create(GlLoader loader, Error *error);
void renderer_free(Renderer *renderer);
const char *renderer_name(const Renderer *renderer);

// A texture that the renderer holds. 0 is none.
typedef uint32_t SkinId;

// Copies the texels: sRGB with gloss in alpha, the top row first. It repeats both ways.
SkinId renderer_add_skin(Renderer *renderer, const Colour *texels, int width, int height);
void renderer_remove_skin(Renderer *renderer, SkinId skin);

typedef struct {
    Material material;
    bool no_shadow; // it casts none
    SkinId skin;    // of a skinned material
} MeshStyle;

// What a material's shaders read. One packing for each also spares llvmpipe compiling a shader twice.
Packing material_packing(Material material);

// Each copies the mesh.
MeshId renderer_add_mesh(Renderer *renderer, const Mesh *mesh, MeshStyle style);
MeshId renderer_add_packed_mesh(Renderer *renderer, const PackedMesh *mesh, MeshStyle style);
void renderer_remove_mesh(Renderer *renderer, MeshId mesh);

// Pixels of the window, from its top left corner.
typedef struct {
    int x, y, width, height;
} Viewport;

// A frame is one begin, then scenes and overlays in the order in which they are to appear.
void renderer_begin_frame(Renderer *renderer, int width, int height);
void renderer_draw_scene(Renderer *renderer, const Scene *scene, Quality quality, Viewport viewport);
// Waits until GL has drawn everything.
void renderer_finish(Renderer *renderer);
// The frame so far as rows of RGB bytes, the top row first.
void renderer_read_pixels(Renderer *renderer, uint8_t *rgb);

enum { RENDER_MAX_PASSES = 24 };

typedef struct {
    int draw_calls, triangles;
    int pass_count;
    const char *pass_names[RENDER_MAX_PASSES];
    float pass_ms[RENDER_MAX_PASSES]; // zero unless timing is on
} RenderStats;

// Timing waits for GL after every scene, so it is only for benchmarks.
void renderer_time_passes(Renderer *renderer, bool on);
// Since renderer_begin_frame.
RenderStats renderer_stats(const Renderer *renderer);
