// The depth of the scene as the sun sees it: the cascades, side by side in one texture.
#include "render/passes/passes.h"

static const Shader shader = {.vertex = "shadow.vert", .fragment = "shadow.frag"};

// The shadow of anything smaller would be a flickering speck.
static const float smallest_caster_texels = 4;

void pass_shadows(Frame *frame) {
    Target *map = &frame->resources->shadow_map;
    DrawList *list = &frame->resources->draw_list;
    int texels = frame->budget->cascade_texels;
    target_fit_shadows(map, texels * frame->budget->cascade_count, texels);
    target_bind(map);
    GLuint program = frame_use(frame, &shader, DEPTH_WRITE, BLEND_NONE);
    glClear(GL_DEPTH_BUFFER_BIT);
    glEnable(GL_POLYGON_OFFSET_FILL);
    glPolygonOffset(1.5f, 16);
    for (int i = 0; i < frame->budget->cascade_count; i++) {
        const Cascade *cascade = &frame->cascades.maps[i];
        glViewport(i * texels, 0, texels, texels);
        glUniform4fv(glGetUniformLocation(program, "fit"), 1, cascade->fit.raw);
        draw_list_select(list, SELECT_CASTERS, &cascade->casters, smallest_caster_texels * cascade->texel_m);
        for (Material material = 0; material < MATERIAL_COUNT; material++) {
            draw_list_draw(list, material, frame->stats);
        }
    }
    glDisable(GL_POLYGON_OFFSET_FILL);
    texture_bind(UNIT_SHADOWS, map->texture);
}
