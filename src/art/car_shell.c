#include "art/car_shell.h"

#include "art/builder.h"

enum {
    CAP_SECTIONS = 2,
    MAX_KNOTS = CAR_MAX_SECTIONS + 2 * CAP_SECTIONS,
    MAX_STEPS = 4,
    MAX_STOPS = MAX_KNOTS * (MAX_STEPS + 1)
};
_Static_assert((int)CAR_MAX_POINTS <= (int)MAX_KNOTS, "a section is a curve too");

// The longest edge of a facet, along the car and round it.
static const float facet_length_m[DETAIL_COUNT] = {0.32f, 1.0f, 10};
static const float facet_width_m[DETAIL_COUNT] = {0.24f, 10, 10};

// The places where a family of curves is sampled, counted in knots. A crease comes twice.
typedef struct {
    float at[MAX_STOPS];
    int count;
} Stops;

typedef struct {
    vec3s knots[MAX_KNOTS];
    bool creases[MAX_KNOTS];
    int count;
} Curve;

// The direction of travel through a knot, per metre. Taking the harmonic mean on each axis keeps the curve
// from overshooting, so a design's widest or highest point is just where it was put.
static vec3s curve_slope(const Curve *curve, int knot, vec3s chord) {
    if (knot == 0 || knot == curve->count - 1 || curve->creases[knot]) {
        return glms_vec3_normalize(chord);
    }
    vec3s before = glms_vec3_normalize(glms_vec3_sub(curve->knots[knot], curve->knots[knot - 1]));
    vec3s after = glms_vec3_normalize(glms_vec3_sub(curve->knots[knot + 1], curve->knots[knot]));
    vec3s slope;
    for (int axis = 0; axis < 3; axis++) {
        float product = before.raw[axis] * after.raw[axis];
        slope.raw[axis] = product > 0 ? 2 * product / (before.raw[axis] + after.raw[axis]) : 0;
    }
    return slope;
}

static vec3s curve_at(const Curve *curve, float at) {
    int knot = min_int((int)at, curve->count - 2);
    float t = at - knot;
    vec3s chord = glms_vec3_sub(curve->knots[knot + 1], curve->knots[knot]);
    float length = glms_vec3_norm(chord);
    vec3s point = v3_along(curve->knots[knot], chord, t * t * (3 - 2 * t));
    point = v3_along(point, curve_slope(curve, knot, chord), length * t * square(1 - t));
    return v3_along(point, curve_slope(curve, knot + 1, chord), length * t * t * (t - 1));
}

// Shared by all the curves, and close enough together for the longest.
static Stops stops_along(const Curve *curves, int curve_count, float facet_m) {
    Stops stops = {.count = 1};
    for (int knot = 0; knot + 1 < curves->count; knot++) {
        float longest = 0;
        for (int i = 0; i < curve_count; i++) {
            longest = fmaxf(longest, glms_vec3_distance(curves[i].knots[knot], curves[i].knots[knot + 1]));
        }
        if (knot > 0 && curves->creases[knot]) {
            stops.at[stops.count++] = knot;
        }
        int steps = clamp_int((int)ceilf(longest / facet_m), 1, MAX_STEPS);
        for (int step = 1; step <= steps; step++) {
            stops.at[stops.count++] = knot + (float)step / steps;
        }
    }
    return stops;
}

// The line that runs the length of the shell through one point of every section. A cap is the end section
// again, narrowed step by step to nothing.
static Curve rail_through(const Shell *shell, int point) {
    int caps = shell->capped ? CAP_SECTIONS : 0;
    int last = shell->section_count - 1;
    Curve rail = {0};
    for (int i = -caps; i <= last + caps; i++) {
        int nearest = clamp_int(i, 0, last);
        const Section *section = &shell->sections[nearest];
        vec3s knot = section->points[point];
        knot.y *= 1 - fabsf((float)(i - nearest)) / CAP_SECTIONS;
        knot.x -= section->bow * square(knot.y);
        rail.creases[rail.count] = i == nearest && (section->crease || i == 0 || i == last);
        rail.knots[rail.count++] = knot;
    }
    return rail;
}

Mesh car_shell_loft(const Shell *shell, Detail detail, Arena *arena) {
    Curve *rails = ARENA_ARRAY(arena, Curve, CAR_MAX_POINTS);
    for (int point = 0; point < shell->point_count; point++) {
        rails[point] = rail_through(shell, point);
    }
    Stops columns = stops_along(rails, shell->point_count, facet_length_m[detail]);

    Curve *ribs = ARENA_ARRAY(arena, Curve, columns.count);
    for (int column = 0; column < columns.count; column++) {
        ribs[column].count = shell->point_count;
        for (int point = 0; point < shell->point_count; point++) {
            ribs[column].knots[point] = curve_at(&rails[point], columns.at[column]);
            ribs[column].creases[point] = shell->creases[point];
        }
    }
    Stops rows = stops_along(ribs, columns.count, facet_width_m[detail]);

    vec3s *points = ARENA_ARRAY(arena, vec3s, rows.count * columns.count);
    for (int i = 0; i < rows.count * columns.count; i++) {
        points[i] = curve_at(&ribs[i % columns.count], rows.at[i / columns.count]);
    }
    Builder builder = builder_start(arena);
    builder_loft(&builder, (Loft){points, rows.count, columns.count, .shading = SHADING_SMOOTH});

    for (int i = 0; i < builder.mesh.vertex_count; i++) {
        Vertex *vertex = &builder.mesh.vertices[i];
        float section = columns.at[i % columns.count] - (shell->capped ? CAP_SECTIONS : 0);
        vertex->uv = v2(section, rows.at[i / columns.count]);
        // The halves must meet without a seam.
        if (vertex->position.y < 1e-4f && fabsf(vertex->normal.y) < 0.99f) {
            vertex->normal = glms_vec3_normalize(v3(vertex->normal.x, 0, vertex->normal.z));
        }
    }
    return builder.mesh;
}
