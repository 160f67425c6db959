#include "view/place/modelled_court.h"

#include "view/frequency_look.h"
#include "view/shelf.h"

void modelled_draw_court(const Modelled *modelled, Scene *scene, const Tuning *tuning) {
    for (const ModelledPart *part = modelled->parts; part < modelled->parts + modelled->header.chunks.count;
         part++) {
        Instance instance = {
            .pose.orientation = glms_quat_identity(),
            .tint = frequency_colour(scene->taste, frequency_in_ring(part->frequency, tuning->ring)),
            .glow = WORLD_GLOW};
        modelled_part_draw(part, scene, instance, tuning_opacity(tuning, part->frequency));
    }
}
