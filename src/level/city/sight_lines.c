#include "level/city/sight_lines.h"

static float share_within(const Polygon *polygon, vec2s from, vec2s to, float margin_m) {
    // Depth is concave along a line, so this errs towards stopping short.
    float from_m = polygon_depth_m(polygon, from) - margin_m, to_m = polygon_depth_m(polygon, to) - margin_m;
    if (from_m <= 0) {
        return 0;
    }
    return to_m >= 0 ? 1 : from_m / (from_m - to_m);
}

static float share_outside(vec2s centre, float radius_m, vec2s from, vec2s to) {
    vec2s direction = glms_vec2_normalize(glms_vec2_sub(to, from)), out = glms_vec2_sub(centre, from);
    float along_m = glms_vec2_dot(out, direction);
    float half_chord_m2 = square(radius_m) - square(glms_vec2_cross(direction, out));
    if (half_chord_m2 <= 0 || along_m <= 0) {
        return 1;
    }
    return clamp((along_m - sqrtf(half_chord_m2)) / glms_vec2_distance(from, to), 0, 1);
}

float city_clear_share(const City *city, vec2s from, vec2s to, float margin_m) {
    float share = share_within(&city->border, from, to, margin_m);
    for (const Block *block = city->blocks; block < city->blocks + city->block_count; block++) {
        if (block->use == BLOCK_BUILT) {
            share = fminf(share, polygon_entry_share(&block->plot, from, to, margin_m));
        }
    }
    for (const Sight *sight = city->sights; sight < city->sights + SIGHT_KIND_COUNT; sight++) {
        share = fminf(share, share_outside(v3_xy(sight->position), sight->radius_m + margin_m, from, to));
    }
    return share;
}
