#include "level/city/polygon.h"

// Corners closer than this are one.
static const float same_m = 0.05f;

float segment_distance_m(vec2s from, vec2s to, vec2s at) {
    vec2s run = glms_vec2_sub(to, from);
    float t = clamp(glms_vec2_dot(glms_vec2_sub(at, from), run) / glms_vec2_norm2(run), 0, 1);
    return glms_vec2_distance(v2_along(from, run, t), at);
}

vec2s polygon_edge(const Polygon *polygon, int edge) {
    return glms_vec2_sub(polygon->corners[(edge + 1) % polygon->count], polygon->corners[edge]);
}

int polygon_longest_edge(const Polygon *polygon) {
    int longest = 0;
    for (int i = 1; i < polygon->count; i++) {
        if (glms_vec2_norm2(polygon_edge(polygon, i)) > glms_vec2_norm2(polygon_edge(polygon, longest))) {
            longest = i;
        }
    }
    return longest;
}

// Of the triangle between the first corner and an edge.
static float wedge_area_m2(const Polygon *polygon, int edge) {
    vec2s out = glms_vec2_sub(polygon->corners[edge], polygon->corners[0]);
    return glms_vec2_cross(out, polygon_edge(polygon, edge)) / 2;
}

float polygon_area_m2(const Polygon *polygon) {
    float area_m2 = 0;
    for (int i = 1; i + 1 < polygon->count; i++) {
        area_m2 += wedge_area_m2(polygon, i);
    }
    return area_m2;
}

vec2s polygon_centre(const Polygon *polygon) {
    const vec2s *corners = polygon->corners;
    float area_m2 = polygon_area_m2(polygon);
    vec2s centre = {0};
    for (int i = 1; i + 1 < polygon->count; i++) {
        vec2s sum = glms_vec2_add(corners[0], glms_vec2_add(corners[i], corners[i + 1]));
        centre = v2_along(centre, sum, wedge_area_m2(polygon, i) / (3 * area_m2));
    }
    return centre;
}

static float left_of_m(vec2s on_line, vec2s direction, vec2s at) {
    return glms_vec2_cross(direction, glms_vec2_sub(at, on_line));
}

float polygon_depth_m(const Polygon *polygon, vec2s at) {
    float depth_m = polygon->count > 0 ? INFINITY : -INFINITY;
    for (int i = 0; i < polygon->count; i++) {
        vec2s direction = glms_vec2_normalize(polygon_edge(polygon, i));
        depth_m = fminf(depth_m, left_of_m(polygon->corners[i], direction, at));
    }
    return depth_m;
}

int polygon_edge_under(const Polygon *polygon, vec2s from, vec2s to) {
    const float tolerance_m = 0.5f;
    vec2s middle = glms_vec2_lerp(from, to, 0.5f);
    for (int i = 0; i < polygon->count; i++) {
        vec2s edge = polygon_edge(polygon, i), out = glms_vec2_sub(middle, polygon->corners[i]);
        float length_m2 = glms_vec2_norm2(edge), along_m2 = glms_vec2_dot(edge, out);
        if (square(glms_vec2_cross(edge, out)) < square(tolerance_m) * length_m2 && along_m2 > 0 &&
            along_m2 < length_m2) {
            return i;
        }
    }
    return -1;
}

float polygon_entry_share(const Polygon *polygon, vec2s from, vec2s to, float margin_m) {
    float enters = 0, leaves = 1;
    for (int i = 0; i < polygon->count && enters < leaves; i++) {
        vec2s direction = glms_vec2_normalize(polygon_edge(polygon, i));
        float from_m = left_of_m(polygon->corners[i], direction, from) + margin_m;
        float to_m = left_of_m(polygon->corners[i], direction, to) + margin_m;
        if (from_m < 0) {
            enters = to_m < 0 ? 1 : fmaxf(enters, from_m / (from_m - to_m));
        } else if (to_m < 0) {
            leaves = fminf(leaves, from_m / (from_m - to_m));
        }
    }
    return polygon->count > 0 && enters < leaves ? enters : 1;
}

static void add_corner(Polygon *polygon, vec2s corner, int tag) {
    if (polygon->count == 0 || glms_vec2_distance(polygon->corners[polygon->count - 1], corner) > same_m) {
        assert(polygon->count < POLYGON_MAX_CORNERS);
        polygon->corners[polygon->count++] = corner;
    }
    polygon->tags[polygon->count - 1] = tag;
}

Polygon polygon_cut(const Polygon *polygon, vec2s on_line, vec2s direction, int tag) {
    Polygon part = {0};
    for (int i = 0; i < polygon->count; i++) {
        vec2s from = polygon->corners[i], to = polygon->corners[(i + 1) % polygon->count];
        float from_m = left_of_m(on_line, direction, from), to_m = left_of_m(on_line, direction, to);
        if (from_m >= 0) {
            add_corner(&part, from, polygon->tags[i]);
        }
        if ((from_m >= 0) != (to_m >= 0)) {
            add_corner(&part, v2_along(from, polygon_edge(polygon, i), from_m / (from_m - to_m)),
                       from_m >= 0 ? tag : polygon->tags[i]);
        }
    }
    if (part.count > 1 && glms_vec2_distance(part.corners[0], part.corners[part.count - 1]) <= same_m) {
        part.count--;
    }
    return part.count >= 3 ? part : (Polygon){0};
}

Polygon polygon_inset(const Polygon *polygon, const float distances_m[POLYGON_MAX_CORNERS]) {
    Polygon inner = *polygon;
    for (int i = 0; i < polygon->count; i++) {
        vec2s direction = glms_vec2_normalize(polygon_edge(polygon, i));
        if (distances_m[i] > 0) {
            inner = polygon_cut(&inner, v2_along(polygon->corners[i], v2_left(direction), distances_m[i]),
                                direction, polygon->tags[i]);
        }
    }
    return inner;
}

Polygon polygon_inset_evenly(const Polygon *polygon, float distance_m) {
    float distances_m[POLYGON_MAX_CORNERS];
    for (int i = 0; i < POLYGON_MAX_CORNERS; i++) {
        distances_m[i] = distance_m;
    }
    return polygon_inset(polygon, distances_m);
}

Polygon polygon_blunt(const Polygon *polygon, float depth_m) {
    const float sharp_cosine = -0.17f; // a turn of 100 degrees
    Polygon blunt = *polygon;
    for (int i = 0; i < polygon->count; i++) {
        vec2s in = glms_vec2_normalize(polygon_edge(polygon, wrap_int(i - 1, polygon->count)));
        vec2s out = glms_vec2_normalize(polygon_edge(polygon, i));
        if (glms_vec2_dot(in, out) < sharp_cosine) {
            vec2s across = glms_vec2_normalize(glms_vec2_add(in, out));
            blunt = polygon_cut(&blunt, v2_along(polygon->corners[i], v2_left(across), depth_m), across,
                                polygon->tags[i]);
        }
    }
    return blunt;
}
