// How much of its surroundings a surface mirrors.
#include "frame.glsl"

const float PAINT_GLOSS = 0.92;

// Schlick's Fresnel term, which a rough surface loses.
float reflectance(float facing, float gloss, bool paint) {
    float head_on = paint ? 0.09 : 0.04;
    return head_on + (0.8 - head_on) * square(square(1.0 - facing)) * gloss * gloss;
}

// Paint and windows mirror more than real ones would head on, or they would not read as shiny.
float mirror_gain(float facing, float gloss, bool paint) {
    float window = saturate(gloss * 14.0 - 12.2);
    return (1.0 + square(facing) * (paint ? 1.3 : 6.0 * window)) * (1.0 + 0.3 * speed_factor);
}
