// Draws every opaque surface: into the G-buffer, or on the forward path straight into the picture.
#include "render/passes/passes.h"

#define SHADER(file, lines)                                                                                  \
    { "mesh.vert", (file), lines, SHADE_EFFECTS | 1U << EFFECT_NORMAL_MAPS }
// For a material whose pixels only vary the vertex's colour.
#define EITHER(file, lines) .shader = SHADER(file, lines), SHADER(file, lines "#define VERTEX_LIT\n")
// For one that is never laid in large triangles.
#define FINE(file, lines) EITHER(file, lines), true
#define FOLIAGE "#define KIND KIND_FOLIAGE\n"

// What is cheap and stands in front comes first, so that the depth test spares the costly ground.
static const struct {
    Material material;
    // In steps of the depth buffer. Far away, a step is more than the road's height above the terrain.
    float push_back;
    Shader shader;
    Shader vertex_lit; // for the forward path, where triangles are small
    bool fine;
} layers[] = {
    {MATERIAL_PAINT, 0, FINE("object.frag", "#define KIND KIND_PAINT\n")},
    {MATERIAL_PLAIN, 0, EITHER("object.frag", "")},
    {MATERIAL_FOLIAGE, 0, FINE("object.frag", FOLIAGE)},
    {MATERIAL_TEXTURED, 0, EITHER("textured.frag", "#define TEXTURED\n")},
    {MATERIAL_PANEL, .shader = SHADER("panel.frag", "#define PANEL\n")},
    {MATERIAL_FACADE, .shader = SHADER("facade.frag", "#define FACADE\n")},
    {MATERIAL_CUTOUT, 0, FINE("cutout.frag", FOLIAGE)},
    {MATERIAL_SKINNED, 0, EITHER("skinned.frag", "")},
    {MATERIAL_ROAD, 0, EITHER("road.frag", "#define KIND KIND_ROAD\n")},
    {MATERIAL_WATER, .shader = SHADER("water.frag", "")},
    {MATERIAL_TERRAIN, 4, EITHER("terrain.frag", "")},
};

static void draw_layer(Frame *frame, int layer, bool vertex_lit) {
    const DrawList *list = &frame->resources->draw_list;
    bool may_vertex_light = frame->forward && layers[layer].vertex_lit.fragment;
    bool started = false;
    for (int i = 0; i < list->batch_count; i++) {
        if (draw_list_material(list, i) != layers[layer].material ||
            vertex_lit != (may_vertex_light && (layers[layer].fine || !list->batches[i].coarse))) {
            continue;
        }
        if (!started) {
            frame_use(frame, vertex_lit ? &layers[layer].vertex_lit : &layers[layer].shader, DEPTH_WRITE,
                      BLEND_NONE);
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
    texture_bind(UNIT_SURFACES, frame->forward ? targets->depth : targets->surfaces.texture);
}
