// Stains on surfaces, such as the dark patch under a car.
#include "render/passes/passes.h"

static const Shader shader = {.vertex = "mesh.vert", .fragment = "decal.frag", .effects = 1U << EFFECT_FOG};

void pass_decals(Frame *frame) {
    DrawList *list = &frame->resources->draw_list;
    Volume view = lens_volume(&frame->lens);
    draw_list_select(list, SELECT_DECALS, &view, 0);
    if (draw_list_has(list, MATERIAL_DECAL)) {
        target_bind(&frame->targets->lit);
        frame_use(frame, &shader, DEPTH_TEST, BLEND_PREMULTIPLIED);
        draw_list_draw(list, MATERIAL_DECAL, frame->stats);
    }
}
