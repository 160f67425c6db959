#include "level/nav.h"
#include "level/short_cuts.h"

static vec2s mix(const vec2s knots[4], const float weights[4]) {
    vec2s sum = {0};
    for (int i = 0; i < 4; i++) {
        sum = glms_vec2_add(sum, glms_vec2_scale(knots[i], weights[i]));
    }
    return sum;
}

vec2s short_cut_point(const ShortCut *cut, float place) {
    float t = place, u = 1 - place;
    return mix(cut->knots, (float[]){u * u * u, 3 * u * u * t, 3 * u * t * t, t * t * t});
}

vec2s short_cut_rate(const ShortCut *cut, float place) {
    float t = place, u = 1 - place;
    return mix(cut->knots, (float[]){-3 * u * u, 3 * u * (u - 2 * t), 3 * t * (2 * u - t), 3 * t * t});
}

float short_cut_curvature(const ShortCut *cut, float place) {
    float t = place, u = 1 - place;
    vec2s rate = short_cut_rate(cut, place);
    vec2s change = mix(cut->knots, (float[]){6 * u, 6 * (t - 2 * u), 6 * (u - 2 * t), 6 * t});
    float pace_m = fmaxf(glms_vec2_norm(rate), 1);
    return glms_vec2_cross(rate, change) / (pace_m * pace_m * pace_m);
}

float short_cut_nearest(const ShortCut *cut, vec2s at) {
    enum { GUESSES = 8, REFINEMENTS = 3 };
    float place = 0, least_m2 = INFINITY;
    for (int i = 0; i <= GUESSES; i++) {
        float its_m2 = glms_vec2_distance2(at, short_cut_point(cut, (float)i / GUESSES));
        if (its_m2 < least_m2) {
            least_m2 = its_m2;
            place = (float)i / GUESSES;
        }
    }
    for (int i = 0; i < REFINEMENTS; i++) {
        vec2s rate = short_cut_rate(cut, place);
        vec2s miss = glms_vec2_sub(at, short_cut_point(cut, place));
        place = clamp(place + glms_vec2_dot(miss, rate) / fmaxf(glms_vec2_norm2(rate), 1), 0, 1);
    }
    return place;
}

vec3s short_cut_ground(const Level *level, vec2s at) {
    vec3s ground = v3(at.x, at.y, terrain_height(&level->terrain, at));
    NavPoint near = nav_locate(level, ground);
    RoadSample sample = road_at(&level->road, near.distance_m);
    vec3s section[SECTION_POINTS];
    road_section(&sample, section);
    Side side = near.offset_m > 0 ? SIDE_LEFT : SIDE_RIGHT;
    float out_m = fabsf(near.offset_m), verge_m = road_verge_m(&sample, side);
    if (out_m <= verge_m) {
        ground.z = fmaxf(ground.z, sample.centre.z + sample.axes.left.z * near.offset_m);
    } else if (out_m < sample.reach_m[side]) {
        vec3s top = section[side == SIDE_LEFT ? SECTION_LEFT_VERGE : SECTION_RIGHT_VERGE];
        vec3s foot = section[side == SIDE_LEFT ? SECTION_LEFT_SKIRT : SECTION_RIGHT_SKIRT];
        ground.z = fmaxf(ground.z, lerp(top.z, foot.z, ramp(verge_m, sample.reach_m[side], out_m)));
    }
    return ground;
}
