// Draws the subject's paint again to add what it mirrors, so that no other pixel pays for reading the probe.
#include "render/passes/passes.h"

static const Shader shader = {.vertex = "mesh.vert", .fragment = "mirror.frag"};

void pass_mirror(Frame *frame) {
    if (frame->budget->probe_texels == 0 || !frame->scene->lists->has_subject) {
        return;
    }
    DrawList *list = &frame->resources->draw_list;
    Volume view = lens_volume(&frame->lens);
    draw_list_select(list, SELECT_SUBJECT, &view, 0);
    target_bind(&frame->targets->lit);
    frame_use(frame, &shader, DEPTH_TEST, BLEND_ADD);
    draw_list_draw(list, MATERIAL_PAINT, frame->stats);
}
