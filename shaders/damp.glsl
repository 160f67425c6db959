// What water does to a road. `damp` is from 0 to 1.
#include "frame.glsl"

// Over the whole road.
float usual_damp() {
    return square(wetness);
}

float damp_shade(float damp) {
    return 1.0 - 0.32 * damp;
}

float damp_gloss(float dry_gloss, float damp) {
    return mix(min(dry_gloss, 0.3), 0.8, damp);
}
