#include "level/landmark.h"

#include "level/noise.h"

const LandmarkPlan landmark_plans[LANDMARK_KIND_COUNT] = {
    [LANDMARK_HALL] = {{{15, 38, 17}}, 4},         [LANDMARK_COLLEGE] = {{{14, 52, 21}}, 4},
    [LANDMARK_HOUSE] = {{{12, 22, 16}}, 4},        [LANDMARK_LABORATORY] = {{{17, 36, 18}}, 4},
    [LANDMARK_PAVILION] = {{{18, 32, 13}}, 5},     [LANDMARK_GLASS_TOWER] = {{{21, 24, 44}}, 5},
    [LANDMARK_CLOCK_TOWER] = {{{11, 11, 58}}, 14}, [LANDMARK_LIBRARY] = {{{32, 46, 38}}, 12},
    [LANDMARK_FOUNTAIN] = {{{9, 9, 5}}, 19},       [LANDMARK_CHALET] = {{{12, 10, 9}}, 8},
    [LANDMARK_MESA] = {{{96, 170, 42}}, 6},        [LANDMARK_BUTTE] = {{{46, 62, 54}}, 6},
    [LANDMARK_SPIRE] = {{{15, 22, 44}}, 4},
};

static bool is_round(LandmarkKind kind) {
    return landmark_is_rock(kind) || kind == LANDMARK_FOUNTAIN;
}

Outline landmark_plan_outline(LandmarkKind kind) {
    vec2s half = glms_vec2_scale(v3_xy(landmark_plans[kind].size), 0.5f);
    if (!is_round(kind)) {
        return (Outline){{half, v2(-half.x, half.y), v2(-half.x, -half.y), v2(half.x, -half.y)}, 4};
    }
    Outline outline = {.count = LANDMARK_MAX_CORNERS};
    for (int i = 0; i < outline.count; i++) {
        vec2s out = v2(portable_cos(TAU * i / outline.count), portable_sin(TAU * i / outline.count));
        float bay = landmark_is_rock(kind) ? ramp(-0.5f, 0.6f, noise_octaves(kind, out, 0.55f, 2, 0.6f)) : 0;
        outline.corners[i] = glms_vec2_scale(glms_vec2_mul(out, half), 1 - 0.28f * bay);
    }
    return outline;
}

vec2s landmark_point(const Landmark *landmark, vec2s local) {
    vec2s facing = landmark->facing;
    return v2(landmark->position.x + facing.x * local.x - facing.y * local.y,
              landmark->position.y + facing.y * local.x + facing.x * local.y);
}

Outline landmark_outline(const Landmark *landmark) {
    Outline outline = landmark_plan_outline(landmark->kind);
    for (int i = 0; i < outline.count; i++) {
        outline.corners[i] = landmark_point(landmark, glms_vec2_scale(outline.corners[i], landmark->scale));
    }
    return outline;
}

float landmark_distance_m(const Landmark *landmark, vec2s at) {
    vec2s half = glms_vec2_scale(v3_xy(landmark_plans[landmark->kind].size), landmark->scale / 2);
    vec2s away = glms_vec2_sub(at, v3_xy(landmark->position));
    vec2s local = v2(glms_vec2_dot(away, landmark->facing), glms_vec2_cross(landmark->facing, away));
    if (is_round(landmark->kind)) {
        float radii = glms_vec2_norm(glms_vec2_div(local, half));
        return radii > 1 ? glms_vec2_norm(local) * (1 - 1 / radii) : 0;
    }
    return glms_vec2_norm(v2(fmaxf(fabsf(local.x) - half.x, 0), fmaxf(fabsf(local.y) - half.y, 0)));
}

float landmark_radius_m(const Landmark *landmark) {
    vec2s size = v3_xy(landmark_plans[landmark->kind].size);
    return (is_round(landmark->kind) ? fmaxf(size.x, size.y) : glms_vec2_norm(size)) * landmark->scale / 2;
}
