// What the passes share while they draw one scene.
#pragma once

#include "render/cascades.h"
#include "render/draw_list.h"
#include "render/lamps.h"
#include "render/light_grid.h"
#include "render/quads.h"
#include "render/shader_cache.h"
#include "render/sprites.h"
#include "render/targets.h"
#include "render/textures.h"

// What lasts from one scene to the next.
typedef struct {
    Meshes meshes;
    DrawList draw_list;
    LightGrid light_grid;
    Lamp lamps[SCENE_MAX_LIGHTS];
    Sprites sprites;
    Quads lamp_quads, sprite_quads, skid_quads;
    ShaderCache shaders;
    Textures textures;
    Target shadow_map;
    GLuint tiling_sampler, smooth_sampler; // bilinear, with no mipmaps; the second stops at the edge
    GLuint noise, uniform_buffer, empty_vertex_array;
} Resources;

typedef struct {
    const Scene *scene;
    Quality quality;
    Viewport viewport; // from the window's bottom left corner, as GL counts
    Resources *resources;
    Targets *targets;
    Mirrors *mirrors;
    RenderStats *stats;
    // Every pass draws something unseen with each shader that a later frame might need, because a driver may
    // put off compiling until the first draw, and that would stall a race.
    bool rehearsing;

    // frame_prepare fills these.
    const Budget *budget;
    bool forward; // surfaces are lit as they are drawn, with no G-buffer
    Lens lens;
    vec3s to_sun; // of unit length
    Cascades cascades;
} Frame;

void resources_init(Resources *resources);
void resources_free(Resources *resources);

// Sizes the targets, sorts the scene, and gives the shaders their uniforms and textures.
void frame_prepare(Frame *frame);
// Tells the shaders that they draw into that target, through the frame's lens.
void frame_upload_uniforms(const Frame *frame, const Target *target);

// Whether the picture's size is not the viewport's.
bool frame_is_resized(const Frame *frame);
// For a shader that reads shaders/gbuffer.glsl, and draws nothing behind what it finds. On the forward path
// that is the depth buffer itself, which cannot be tested too.
void frame_bind_for_glows(const Frame *frame);

typedef enum {
    DEPTH_IGNORE,
    DEPTH_WRITE,    // draws what is nearer, and records it
    DEPTH_TEST,     // draws what is nearer
    DEPTH_SURFACES, // of a quad at the far plane, draws the pixels that show a surface
    DEPTH_SKY,      // and the others
} DepthRule;

// Blending leaves the target's alpha as it is.
typedef enum { BLEND_NONE, BLEND_ADD, BLEND_ADD_WHERE_WET, BLEND_PREMULTIPLIED } BlendRule;

// Sets all the state that a pass's draws depend on but for the target. Returns the program.
GLuint frame_use(Frame *frame, const Shader *shader, DepthRule depth, BlendRule blend);
// A quad for each lamp that lamps_choose finds.
void frame_draw_lamps(Frame *frame, const Shader *shader, float distance_m, DepthRule depth, BlendRule blend);
// Draws one quad, whose corners the vertex shader makes up.
void frame_fill(Frame *frame);
