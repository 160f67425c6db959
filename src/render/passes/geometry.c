// Fills the G-buffer with every opaque surface.
#include "render/passes/passes.h"

static const Shader object_shader = {.vertex = "mesh.vert", .fragment = "object.frag"};
static const Shader textured_shader = {.vertex = "mesh.vert",
                                       .fragment = "textured.frag",
                                       .defines = "#define TEXTURED\n",
                                       .effects = 1U << EFFECT_NORMAL_MAPS};
static const Shader facade_shader = {.vertex = "mesh.vert",
                                     .fragment = "facade.frag",
                                     .defines = "#define FACADE\n",
                                     .effects = 1U << EFFECT_NORMAL_MAPS};
static const Shader panel_shader = {
    .vertex = "mesh.vert", .fragment = "panel.frag", .defines = "#define PANEL\n"};
static const Shader skinned_shader = {.vertex = "mesh.vert", .fragment = "skinned.frag"};
static const Shader cutout_shader = {
    .vertex = "mesh.vert", .fragment = "cutout.frag", .effects = 1U << EFFECT_NORMAL_MAPS};
static const Shader road_shader = {
    .vertex = "mesh.vert", .fragment = "road.frag", .effects = 1U << EFFECT_NORMAL_MAPS};
static const Shader water_shader = {
    .vertex = "mesh.vert", .fragment = "water.frag", .effects = 1U << EFFECT_NORMAL_MAPS};
static const Shader terrain_shader = {
    .vertex = "mesh.vert", .fragment = "terrain.frag", .effects = 1U << EFFECT_NORMAL_MAPS};

// The kinds of surface in shaders/surface.glsl that object.frag can write.
enum { KIND_PLAIN, KIND_PAINT, KIND_FOLIAGE };

// What is cheap and stands in front comes first, so that the depth test spares the costly ground.
static const struct {
    const Shader *shader;
    Material material;
    GLuint kind;
    // In steps of the depth buffer. Far away, a step is more than the road's height above the terrain.
    float push_back;
} layers[] = {
    {&object_shader, MATERIAL_PAINT, KIND_PAINT, 0},     {&object_shader, MATERIAL_PLAIN, KIND_PLAIN, 0},
    {&object_shader, MATERIAL_FOLIAGE, KIND_FOLIAGE, 0}, {&textured_shader, MATERIAL_TEXTURED, KIND_PLAIN, 0},
    {&panel_shader, MATERIAL_PANEL, KIND_PLAIN, 0},      {&facade_shader, MATERIAL_FACADE, KIND_PLAIN, 0},
    {&cutout_shader, MATERIAL_CUTOUT, KIND_FOLIAGE, 0},  {&skinned_shader, MATERIAL_SKINNED, KIND_PLAIN, 0},
    {&road_shader, MATERIAL_ROAD, KIND_PLAIN, 0},        {&water_shader, MATERIAL_WATER, KIND_PLAIN, 0},
    {&terrain_shader, MATERIAL_TERRAIN, KIND_PLAIN, 4},
};

void pass_geometry(Frame *frame) {
    DrawList *list = &frame->resources->draw_list;
    Volume view = lens_volume(&frame->lens);
    draw_list_select(list, SELECT_OPAQUE, &view, 0);

    target_bind(&frame->targets->surfaces);
    glDepthMask(GL_TRUE);
    glClear(GL_DEPTH_BUFFER_BIT);
    glClearBufferuiv(GL_COLOR, 0, (const GLuint[4]){0});
    glEnable(GL_POLYGON_OFFSET_FILL);
    for (int i = 0; i < COUNT_OF(layers); i++) {
        if (draw_list_has(list, layers[i].material)) {
            GLuint program = frame_use(frame, layers[i].shader, DEPTH_WRITE, BLEND_NONE);
            glUniform1ui(glGetUniformLocation(program, "kind"), layers[i].kind);
            glPolygonOffset(0, layers[i].push_back);
            draw_list_draw(list, layers[i].material, frame->stats);
        }
    }
    glDisable(GL_POLYGON_OFFSET_FILL);
    texture_bind(UNIT_SURFACES, frame->targets->surfaces.texture);
}
