// Transparent surfaces, drawn forward, far to near.
#include "render/passes/passes.h"

static const Shader shaders[MATERIAL_COUNT] = {
    [MATERIAL_GLASS] = {.vertex = "mesh.vert", .fragment = "glass.frag", .effects = SHADE_EFFECTS},
    [MATERIAL_SKINNED_GLASS] = {.vertex = "mesh.vert",
                                .fragment = "glass.frag",
                                .defines = "#define SKINNED\n",
                                .effects = SHADE_EFFECTS},
    [MATERIAL_VEIL] = {.vertex = "mesh.vert",
                       .fragment = "veil.frag",
                       .defines = "#define PANEL\n",
                       .effects = 1U << EFFECT_FOG},
};

void pass_glass(Frame *frame) {
    DrawList *list = &frame->resources->draw_list;
    Volume view = lens_volume(&frame->lens);
    draw_list_select(list, SELECT_GLASS, &view, 0);
    target_bind(&frame->targets->lit);
    for (int i = 0; i < list->batch_count; i++) {
        Material material = draw_list_material(list, i);
        if (i == 0 || material != draw_list_material(list, i - 1)) {
            frame_use(frame, &shaders[material], DEPTH_TEST, BLEND_PREMULTIPLIED);
        }
        draw_list_draw_batch(list, i, frame->stats);
    }
}
