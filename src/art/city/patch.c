#include "art/city/patch.h"

#include <string.h>

Patch patch_of(const Polygon *polygon) {
    Patch patch = {.count = polygon->count};
    memcpy(patch.corners, polygon->corners, polygon->count * sizeof *patch.corners);
    return patch;
}

Patch patch_quad(vec2s a, vec2s b, vec2s c, vec2s d) {
    bool anticlockwise = glms_vec2_cross(glms_vec2_sub(c, a), glms_vec2_sub(d, b)) > 0;
    return (Patch){4, {a, anticlockwise ? b : d, c, anticlockwise ? d : b}};
}

Patch patch_strip(vec2s from, vec2s to, float half_width_m) {
    vec2s left = v2_left(glms_vec2_normalize(glms_vec2_sub(to, from)));
    return patch_quad(v2_along(from, left, -half_width_m), v2_along(to, left, -half_width_m),
                      v2_along(to, left, half_width_m), v2_along(from, left, half_width_m));
}

Patch patch_disc(vec2s centre, float radius_m, int sides) {
    Patch patch = {.count = sides};
    for (int i = 0; i < sides; i++) {
        patch.corners[i] = v2_along(centre, v2_heading(TAU * i / sides), radius_m);
    }
    return patch;
}

Patch patch_rounded(const Polygon *polygon, float tangent_m, int steps) {
    Patch patch = {0};
    steps = min_int(steps, PATCH_MAX_CORNERS * 3 / 4 / max_int(polygon->count, 1) - 1);
    for (int i = 0; i < polygon->count; i++) {
        int before = wrap_int(i - 1, polygon->count);
        vec2s in = polygon_edge(polygon, before), out = polygon_edge(polygon, i), tip = polygon->corners[i];
        if (!polygon->tags[before] || !polygon->tags[i]) {
            patch.corners[patch.count++] = tip;
            continue;
        }
        float reach_m = fminf(tangent_m, 0.45f * fminf(glms_vec2_norm(in), glms_vec2_norm(out)));
        vec2s from = v2_along(tip, glms_vec2_normalize(in), -reach_m);
        vec2s to = v2_along(tip, glms_vec2_normalize(out), reach_m);
        for (int step = 0; step <= steps; step++) {
            float t = (float)step / steps;
            patch.corners[patch.count++] =
                glms_vec2_lerp(glms_vec2_lerp(from, tip, t), glms_vec2_lerp(tip, to, t), t);
        }
    }
    return patch;
}

static void add_corner(Patch *patch, vec2s corner) {
    if (patch->count < PATCH_MAX_CORNERS) {
        patch->corners[patch->count++] = corner;
    }
}

static void hand_over(const Patch *part, bool real, Patch *to) {
    if (to) {
        to->count = real ? part->count : 0;
        memcpy(to->corners, part->corners, to->count * sizeof *to->corners);
    }
}

void patch_split(const Patch *patch, vec2s on_line, vec2s direction, Patch *left, Patch *right) {
    const float on_line_m = 5e-4f;
    vec2s across = v2_left(glms_vec2_normalize(direction));
    Patch parts[2];
    parts[0].count = parts[1].count = 0;
    bool real[2] = {false, false};
    for (int i = 0; i < patch->count; i++) {
        vec2s from = patch->corners[i], to = patch->corners[i + 1 < patch->count ? i + 1 : 0];
        float from_m = glms_vec2_dot(across, glms_vec2_sub(from, on_line));
        float to_m = glms_vec2_dot(across, glms_vec2_sub(to, on_line));
        bool off = fabsf(from_m) > on_line_m;
        int side = from_m < 0;
        real[side] |= off;
        add_corner(&parts[side], from);
        if (!off) {
            add_corner(&parts[!side], from);
        } else if (fabsf(to_m) > on_line_m && (to_m < 0) != side) {
            vec2s crossing = glms_vec2_lerp(from, to, from_m / (from_m - to_m));
            add_corner(&parts[0], crossing);
            add_corner(&parts[1], crossing);
        }
    }
    hand_over(&parts[0], real[0], left);
    hand_over(&parts[1], real[1], right);
}

void patch_clip(Patch *patch, const Polygon *within) {
    patch->count = within->count > 0 ? patch->count : 0;
    for (int i = 0; i < within->count && patch->count > 0; i++) {
        patch_split(patch, within->corners[i], polygon_edge(within, i), patch, NULL);
    }
}
