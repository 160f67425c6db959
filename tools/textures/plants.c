// The cut-outs: leaves laid one over another.
#include "patterns.h"
#include "recipes.h"

// How far a leaf's outline is spread, in widths of the texture.
static const float softness = 0.008f;

typedef struct {
    vec2s root;
    float angle_rad; // clockwise from straight up
    float length, width;
    float curl; // how far its tip bends aside, in lengths
    float shade;
} Leaf;

static void lay_leaf(Sample *sample, vec2s place, Leaf leaf) {
    vec2s offset = glms_vec2_sub(place, leaf.root);
    if (glms_vec2_norm(offset) > 1.3f * leaf.length) {
        return;
    }
    vec2s axis = v2(portable_sin(leaf.angle_rad), portable_cos(leaf.angle_rad));
    float along = glms_vec2_dot(offset, axis) / leaf.length;
    float aside = glms_vec2_cross(offset, axis) - leaf.curl * leaf.length * square(along);
    float half_width = leaf.width * 2 * along * (1 - along) * (1.5f - along);
    float cover = along > 0 && along < 1 ? ramp(-softness, softness, half_width - fabsf(aside)) : 0;
    float shade = leaf.shade + 0.2f * (along - 0.5f) + (aside > 0 ? 0.04f : -0.04f);
    float weight = sample->cut > 0.5f && cover > 0 ? 1 : cover;
    sample->shade = lerp(sample->shade, shade, weight);
    sample->warmth = lerp(sample->warmth, 0.35f * shade, weight);
    sample->height = lerp(sample->height, -0.4f * fabsf(aside), weight);
    sample->cut = fminf(sample->cut, 1 - cover);
}

Sample recipe_tuft(vec2s place) {
    enum { BLADES = 17 };
    Sample sample = {.cut = 1};
    for (int i = 0; i < BLADES; i++) {
        float side = (float)(i * 7 % BLADES) / (BLADES - 1) * 2 - 1;
        lay_leaf(&sample, place,
                 (Leaf){.root = v2(0.5f + 0.17f * side, -0.15f),
                        .angle_rad = 0.16f * side + 0.07f * pattern_dice(i, 0, 1),
                        .length = 0.97f - 0.27f * fabsf(side) + 0.15f * pattern_dice(i, 0, 2),
                        .width = 0.042f,
                        .curl = 0.15f * side,
                        .shade = 0.1f * pattern_dice(i, 0, 3)});
    }
    return sample;
}

Sample recipe_fern(vec2s place) {
    enum { PAIRS = 11 };
    Sample sample = {.cut = 1};
    for (int i = 0; i < 2 * PAIRS; i++) {
        float along = (float)i / (2 * PAIRS);
        float length = 0.47f * smoothstep(-0.3f, 0.25f, along) * (1.08f - square(along));
        lay_leaf(&sample, place,
                 (Leaf){.root = v2(0.5f, 0.1f + 0.78f * along),
                        .angle_rad = (i % 2 ? 1 : -1) * (1.45f - 0.55f * along),
                        .length = length,
                        .width = 0.058f,
                        .curl = i % 2 ? -0.1f : 0.1f,
                        .shade = 0.16f * (along - 0.4f)});
    }
    lay_leaf(&sample, place,
             (Leaf){.root = v2(0.5f, -0.3f), .length = 1.29f, .width = 0.03f, .shade = 0.06f});
    return sample;
}

// A fan of broad leaves, the outer ones first.
Sample recipe_sprig(vec2s place) {
    enum { LEAVES = 36 };
    const float golden_rad = 2.39996f;
    Sample sample = {.cut = 1};
    for (int i = LEAVES; i > 0; i--) {
        float reach = 0.3f * sqrtf((float)i / LEAVES) - 0.07f;
        vec2s out = v2(portable_sin(golden_rad * i), portable_cos(golden_rad * i));
        lay_leaf(&sample, place,
                 (Leaf){.root = v2(0.5f + reach * out.x, 0.44f + 1.1f * reach * out.y),
                        .angle_rad = portable_atan2(out.x, out.y + 0.6f) + 0.4f * pattern_dice(i, 0, 1),
                        .length = 0.24f,
                        .width = 0.12f,
                        .shade = 0.12f * pattern_dice(i, 0, 2)});
    }
    return sample;
}
