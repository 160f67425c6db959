// Tyre marks. They multiply what is under them, which is lit and shadowed already, and so need no sorting.
#include "render/passes/passes.h"

static const Shader shader = {.vertex = "skid.vert", .fragment = "skid.frag", .effects = 1U << EFFECT_FOG};

void pass_skids(Frame *frame) {
    const SceneLists *lists = frame->scene->lists;
    if (lists->skid_count > 0 || frame->rehearsing) {
        target_bind(&frame->targets->lit);
        frame_use(frame, &shader, DEPTH_TEST, BLEND_PREMULTIPLIED);
        glBlendFunc(GL_ZERO, GL_SRC_COLOR);
        // Two edges that cross, as in a spin, turn a mark's quad over.
        glDisable(GL_CULL_FACE);
        quads_draw(&frame->resources->skid_quads, lists->skids, lists->skid_count, frame->stats);
    }
}
