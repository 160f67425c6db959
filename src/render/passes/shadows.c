// The depth of the scene as the sun sees it: the cascades, side by side in one texture.
#include "render/passes/passes.h"

static const Shader shader = {.vertex = "shadow.vert", .fragment = "shadow.frag"};
static const Shader cutout_shader = {
    .vertex = "shadow.vert", .fragment = "shadow.frag", .defines = "#define CUTOUT\n"};

// The shadow of anything smaller would be a flickering speck.
static const float smallest_caster_texels = 4;

// At the end of each row. Rows a power of two apart would crowd each other out of a processor's cache.
enum { SPARE_TEXELS = 80 };

static void use(Frame *frame, const Shader *wanted, const Cascade *cascade) {
    GLuint program = frame_use(frame, wanted, DEPTH_WRITE, BLEND_NONE);
    glUniform4fv(glGetUniformLocation(program, "fit"), 1, cascade->fit.raw);
}

static void draw_casters(Frame *frame, int index) {
    const Cascade *cascade = &frame->cascades.maps[index];
    Volume casters = cascade->casters;
    casters.hole = index > 0 ? &cascade[-1].core : NULL;
    DrawList *list = &frame->resources->draw_list;
    draw_list_select(list, SELECT_CASTERS, &casters, smallest_caster_texels * cascade->texel_m);
    use(frame, &shader, cascade);
    for (Material material = 0; material < MATERIAL_COUNT; material++) {
        if (material != MATERIAL_CUTOUT) {
            draw_list_draw(list, material, frame->stats);
        }
    }
    if (draw_list_has(list, MATERIAL_CUTOUT)) {
        use(frame, &cutout_shader, cascade);
        draw_list_draw(list, MATERIAL_CUTOUT, frame->stats);
    }
}

void pass_shadows(Frame *frame) {
    Target *map = &frame->resources->shadow_map;
    int texels = frame->budget->cascade_texels;
    target_fit_shadows(map, texels * frame->budget->cascade_count + SPARE_TEXELS, texels);
    target_bind(map);
    glDepthMask(GL_TRUE);
    glClear(GL_DEPTH_BUFFER_BIT);
    glEnable(GL_POLYGON_OFFSET_FILL);
    glPolygonOffset(1.5f, 16);
    for (int i = 0; i < frame->budget->cascade_count; i++) {
        glViewport(i * texels, 0, texels, texels);
        draw_casters(frame, i);
    }
    glDisable(GL_POLYGON_OFFSET_FILL);
    texture_bind(UNIT_SHADOWS, map->texture);
}
