// Smoke, fire, rain and their like, far to near. Premultiplied blending lets one draw both cover and add.
#include "render/passes/passes.h"

static const Shader shader = {.vertex = "particle.vert",
                              .fragment = "particle.frag",
                              .effects = 1U << EFFECT_FOG | 1U << EFFECT_SHADOWS};

// How many times particles may cover the view.
static const float overdraws[PRESET_COUNT] = {0.3f, 0.55f, 0.72f, 3};

void pass_particles(Frame *frame) {
    Resources *resources = frame->resources;
    int count = sprites_choose(&resources->sprites, frame->scene->lists, &frame->lens,
                               overdraws[frame->quality.preset], quality_has(frame->quality, EFFECT_LIGHTS));
    if (count > 0 || frame->rehearsing) {
        frame_bind_for_glows(frame);
        frame_use(frame, &shader, DEPTH_TEST, BLEND_PREMULTIPLIED);
        quads_draw(&resources->sprite_quads, resources->sprites.sorted, count, frame->stats);
    }
}
