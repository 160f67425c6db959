// The textures that tile. None has a feature large or bold enough to be recognised when it comes round again.
#include "patterns.h"
#include "recipes.h"

Sample recipe_brick(vec2s place) {
    Piece brick = pattern_courses(place, 6, 16, 0);
    float face = smoothstep(0.03f, 0.13f, brick.margin);
    float burnt = piece_dice(brick, 3) > 0.75f ? -0.13f : 0;
    return (Sample){.shade = lerp(0.24f, 0.1f * piece_dice(brick, 1) + burnt - 0.03f, face),
                    .warmth = lerp(-0.16f, 0.03f + 0.04f * piece_dice(brick, 2), face),
                    .height = 0.0022f * face,
                    .gloss = 0.15f * face};
}

Sample recipe_ashlar(vec2s place) {
    Piece block = pattern_courses(place, 3, 6, 0.15f);
    float face = smoothstep(0, 0.05f, block.margin);
    return (Sample){
        .shade = lerp(-0.2f, 0.045f * piece_dice(block, 1) + 0.03f * pattern_fractal(place, 6, 9, 2), face),
        .warmth = 0.02f * piece_dice(block, 3),
        .height = 0.003f * face};
}

Sample recipe_slate(vec2s place) {
    Piece slate = pattern_courses(place, 6, 8, 0.1f);
    float face = smoothstep(0, 0.07f, slate.margin);
    float overhung = smoothstep(0.15f, 0.5f, slate.offset.y);
    return (Sample){.shade = 0.06f + 0.11f * piece_dice(slate, 1) - 0.22f * overhung - 0.14f * (1 - face),
                    .warmth = 0.03f * piece_dice(slate, 2),
                    .height = 0.006f * face * (0.7f - slate.offset.y),
                    .gloss = 0.3f * piece_dice(slate, 3)};
}

Sample recipe_planks(vec2s place) {
    Piece plank = pattern_courses(place, 1, 8, 0.5f);
    float face = smoothstep(0, 0.12f, plank.margin);
    float grain = pattern_noise(place, 3, 64, plank.row);
    return (Sample){.shade = lerp(-0.35f, 0.04f + 0.1f * piece_dice(plank, 1) + 0.08f * grain, face),
                    .warmth = 0.04f * piece_dice(plank, 2),
                    .height = 0.005f * face};
}

// Glass is never quite flat, and a lit room shows through the slats of a blind.
Sample recipe_pane(vec2s place) {
    float slats = portable_sin(TAU * 20 * place.y);
    return (Sample){.height = 0.004f * pattern_noise(place, 3, 3, 1),
                    .gloss = 0.08f * pattern_noise(place, 5, 2, 2),
                    .glow = 0.3f * slats + 0.4f * pattern_noise(place, 2, 2, 3)};
}

// Slabs that each lean their own way, and smaller chips in them.
Sample recipe_rock(vec2s place) {
    vec2s warped = v2(place.x + 0.012f * pattern_noise(place, 7, 7, 1),
                      place.y + 0.008f * pattern_noise(place, 7, 7, 2));
    Piece slab = pattern_stones(warped, 5, 4, 3);
    Piece chip = pattern_stones(warped, 11, 17, 4);
    float face = smoothstep(0, 0.09f, slab.margin);
    float lean = slab.offset.x * piece_dice(slab, 5) + 0.6f * slab.offset.y * piece_dice(slab, 6);
    float crack = (1 - smoothstep(0, 0.04f, slab.margin)) * ramp(0, 0.6f, pattern_noise(place, 5, 5, 7));
    return (Sample){.shade = 0.07f * piece_dice(slab, 8) + 0.035f * piece_dice(chip, 9) - 0.2f * crack,
                    .warmth = 0.025f * piece_dice(slab, 10),
                    .height =
                        0.016f * face * (0.08f + lean) + 0.012f * chip.margin * fabsf(piece_dice(chip, 11))};
}

Sample recipe_grass(vec2s place) {
    vec2s warped = v2(place.x + 0.01f * pattern_noise(place, 32, 32, 1),
                      place.y + 0.01f * pattern_noise(place, 32, 32, 2));
    Piece clump = pattern_stones(warped, 18, 18, 3);
    float crown = 0.45f - glms_vec2_norm(clump.offset);
    float blades = pattern_noise(place, 80, 80, 4);
    float dry = pattern_fractal(place, 6, 6, 5);
    return (Sample){.shade = 0.14f * crown + 0.04f * piece_dice(clump, 6) + 0.07f * blades + 0.07f * dry,
                    .warmth = 0.09f * dry + 0.05f * crown,
                    .height = 0.006f * crown};
}

// The wind leaves ripples that wander, fork and die out.
Sample recipe_sand(vec2s place) {
    float phase = TAU * (19 * place.x + 6 * place.y + 1.3f * pattern_fractal(place, 3, 4, 1));
    float ripple = portable_sin(phase + 0.5f * portable_sin(phase));
    ripple *= 0.65f + 0.5f * pattern_noise(place, 4, 3, 4);
    return (Sample){.shade = 0.03f * ripple, .warmth = -0.01f * ripple, .height = 0.0011f * ripple};
}

Sample recipe_snow(vec2s place) {
    float drift = pattern_fractal(place, 4, 7, 1);
    return (Sample){.shade = 0.02f * drift,
                    .warmth = 0.015f * drift,
                    .height = 0.014f * drift,
                    .gloss = 0.3f + 0.2f * drift};
}

Sample recipe_asphalt(vec2s place) {
    Piece stone = pattern_stones(place, 88, 88, 1);
    float proud = smoothstep(0, 0.25f, stone.margin);
    float tone = piece_dice(stone, 2);
    return (Sample){.shade = 0.13f * proud * tone * fabsf(tone) + 0.035f * pattern_fractal(place, 9, 9, 3),
                    .height = 0.0005f * proud + 0.0025f * pattern_noise(place, 14, 14, 6),
                    .gloss = 0.4f * proud * tone};
}

Sample recipe_gravel(vec2s place) {
    Piece pebble = pattern_stones(place, 34, 34, 1);
    float size = 0.3f + 0.22f * piece_dice(pebble, 2);
    float proud =
        smoothstep(size, size / 2, glms_vec2_norm(pebble.offset)) * smoothstep(0, 0.1f, pebble.margin);
    return (Sample){.shade = proud * (0.12f + 0.17f * piece_dice(pebble, 3)) - 0.03f +
                             0.06f * pattern_fractal(place, 8, 8, 4),
                    .warmth = -0.04f * proud,
                    .height = 0.008f * proud * size};
}

Sample recipe_water(vec2s place) {
    return (Sample){.height = 0.018f * pattern_fractal(place, 6, 11, 1)};
}
