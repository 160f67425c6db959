// Draws every opaque surface: into the G-buffer, or on the forward path straight into the picture.
#include "render/passes/passes.h"

#define SHADER(file, lines)                                                                                  \
    { "mesh.vert", (file), lines, SHADE_EFFECTS | 1U << EFFECT_NORMAL_MAPS }
// For a material whose pixels only vary the vertex's colour.
#define EITHER(file, lines)                                                                                  \
    { SHADER(file, lines), SHADER(file, lines "#define VERTEX_LIT\n") }

typedef struct {
    Shader usual;
    Shader vertex_lit; // for the forward path, where triangles are small
} Shaders;

static const Shaders object = EITHER("object.frag", "");
static const Shaders textured = EITHER("textured.frag", "#define TEXTURED\n");
static const Shaders cutout = EITHER("cutout.frag", "");
static const Shaders skinned = EITHER("skinned.frag", "");
static const Shaders road = EITHER("road.frag", "#define ROAD\n");
static const Shaders terrain = EITHER("terrain.frag", "");
static const Shaders panel = {.usual = SHADER("panel.frag", "#define PANEL\n")};
static const Shaders facade = {.usual = SHADER("facade.frag", "#define FACADE\n")};
static const Shaders water = {.usual = SHADER("water.frag", "")};

// As in shaders/surface.glsl.
enum { KIND_PLAIN, KIND_PAINT, KIND_FOLIAGE, KIND_ROAD };

// What is cheap and stands in front comes first, so that the depth test spares the costly ground.
static const struct {
    const Shaders *shaders;
    Material material;
    GLuint kind;
    // In steps of the depth buffer. Far away, a step is more than the road's height above the terrain.
    float push_back;
    bool fine; // it is never laid in large triangles
} layers[] = {
    {&object, MATERIAL_PAINT, KIND_PAINT, .fine = true},
    {&object, MATERIAL_PLAIN, .kind = KIND_PLAIN},
    {&object, MATERIAL_FOLIAGE, KIND_FOLIAGE, .fine = true},
    {&textured, MATERIAL_TEXTURED, .kind = KIND_PLAIN},
    {&panel, MATERIAL_PANEL, .kind = KIND_PLAIN},
    {&facade, MATERIAL_FACADE, .kind = KIND_PLAIN},
    {&cutout, MATERIAL_CUTOUT, KIND_FOLIAGE, .fine = true},
    {&skinned, MATERIAL_SKINNED, .kind = KIND_PLAIN},
    {&road, MATERIAL_ROAD, .kind = KIND_ROAD},
    {&water, MATERIAL_WATER, .kind = KIND_PLAIN},
    {&terrain, MATERIAL_TERRAIN, KIND_PLAIN, .push_back = 4},
};

static void draw_layer(Frame *frame, int layer, bool vertex_lit) {
    const DrawList *list = &frame->resources->draw_list;
    const Shaders *shaders = layers[layer].shaders;
    bool may_vertex_light = frame->forward && shaders->vertex_lit.fragment;
    bool started = false;
    for (int i = 0; i < list->batch_count; i++) {
        if (draw_list_material(list, i) != layers[layer].material ||
            vertex_lit != (may_vertex_light && (layers[layer].fine || !list->batches[i].coarse))) {
            continue;
        }
        if (!started) {
            GLuint program = frame_use(frame, vertex_lit ? &shaders->vertex_lit : &shaders->usual,
                                       DEPTH_WRITE, BLEND_NONE);
            glUniform1ui(glGetUniformLocation(program, "kind"), layers[layer].kind);
            glPolygonOffset(0, layers[layer].push_back);
            started = true;
        }
        draw_list_draw_batch(list, i, frame->stats);
    }
}

void pass_geometry(Frame *frame) {
    const Targets *targets = frame->targets;
    if (quality_has(frame->quality, EFFECT_LIGHTS)) {
        light_grid_build(&frame->resources->light_grid, frame->scene->lists, &frame->lens, frame->budget);
    }
    Volume view = lens_volume(&frame->lens);
    draw_list_select(&frame->resources->draw_list, SELECT_OPAQUE, &view, 0);

    target_bind(frame->forward ? &targets->lit : &targets->surfaces);
    glDepthMask(GL_TRUE);
    glClear(GL_DEPTH_BUFFER_BIT);
    if (!frame->forward) {
        glClearBufferuiv(GL_COLOR, 0, (const GLuint[4]){0});
    }
    glEnable(GL_POLYGON_OFFSET_FILL);
    for (int layer = 0; layer < COUNT_OF(layers); layer++) {
        draw_layer(frame, layer, true);
        draw_layer(frame, layer, false);
    }
    glDisable(GL_POLYGON_OFFSET_FILL);
    texture_bind(UNIT_DEPTH, frame->forward ? targets->depth : 0);
    texture_bind(UNIT_SURFACES, targets->surfaces.texture);
    texture_bind(UNIT_SURFACE_LOOKS, targets->surface_looks);
}
