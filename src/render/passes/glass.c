// Transparent surfaces, lit like the rest but drawn forward, far to near.
#include "render/passes/passes.h"

static const Shader shader = {.vertex = "mesh.vert", .fragment = "glass.frag", .effects = SHADE_EFFECTS};

void pass_glass(Frame *frame) {
    DrawList *list = &frame->resources->draw_list;
    Volume view = lens_volume(&frame->lens);
    draw_list_select(list, SELECT_GLASS, &view, 0);
    if (draw_list_has(list, MATERIAL_GLASS)) {
        target_bind(&frame->targets->radiance);
        frame_use(frame, &shader, DEPTH_TEST, BLEND_PREMULTIPLIED);
        draw_list_draw(list, MATERIAL_GLASS, frame->stats);
    }
}
