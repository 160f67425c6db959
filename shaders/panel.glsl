// The pattern on a panel, filtered by the size of a pixel.
#include "frame.glsl"
#include "varyings.glsl"

flat in vec4 strokes, neon;
flat in vec3 half_size_ribs;

const float SEAM_M = 0.018, BEVEL_M = 0.075, OUTLINE_INSET_M = 0.16, RIB_M = 0.3, LATTICE_M = 0.62;

struct Paint {
    vec3 root; // of the albedo
    float glow, light;
    vec2 lean; // of the normal, right and up
};

// How much of a pixel a stripe covers.
vec2 stripe(vec2 from_middle, float half_width, vec2 per_pixel) {
    return clamp((half_width - abs(from_middle)) * per_pixel + 0.5, vec2(0.0),
                 min(2.0 * half_width * per_pixel, 1.0));
}

float either(vec2 covers) {
    return max(covers.x, covers.y);
}

Paint paint_panel() {
    vec2 pixel = fwidth(uv) + 1e-4, per_pixel = 1.0 / pixel;
    vec2 inside = half_size_ribs.xy - abs(uv), per_slant = vec2(1.0 / (pixel.x + pixel.y));
    vec2 frame = stripe(inside - OUTLINE_INSET_M, strokes.y, per_pixel) *
                 step(OUTLINE_INSET_M - strokes.y - pixel.yx, inside.yx);
    vec2 slants = (fract(vec2(uv.x + uv.y, uv.x - uv.y) * (1.0 / LATTICE_M)) - 0.5) * LATTICE_M;
    float lattice = either(stripe(slants, strokes.w, per_slant)) * step(OUTLINE_INSET_M, min(inside.x, inside.y));
    float chevron = stripe(vec2(uv.y + 0.7 * abs(uv.x) - 0.3), strokes.z, per_slant).x * step(abs(uv.x), 0.8);
    float light = max(max(either(frame), 0.3 * lattice), max(stripe(uv, strokes.x, per_pixel).y, chevron));

    vec2 bevel = stripe(inside, BEVEL_M, per_pixel);
    float rib = clamp(abs(fract(uv.x * (1.0 / RIB_M)) - 0.5) * 8.0 - 2.0, -1.0, 1.0) * half_size_ribs.z *
                saturate(1.3 - pixel.x * (3.0 / RIB_M)) * step(OUTLINE_INSET_M, min(inside.x, inside.y));
    vec2 lean = sign(uv) * bevel * 0.8 + vec2(0.45 * rib, 0.0);
    float shade = (1.0 - 0.7 * either(stripe(inside, SEAM_M, per_pixel))) * (1.0 + 0.07 * rib + 0.12 * lean.y);
    return Paint(mix(colour.rgb * shade, neon.rgb, saturate(2.0 * light)), mix(position_glow.w, neon.w, light),
                 light, lean);
}
