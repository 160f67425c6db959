#include "art/car_part.h"

#include "art/car_stencil.h"
#include "art/lettering.h"

static const int round_sides[DETAIL_COUNT] = {10, 6, 4};
static const int tube_sides[DETAIL_COUNT] = {5, 3, 3};

// A rounded box: square-shouldered seen from the front, blunt at the back and domed at the front.
static void add_pod(Builder *builder, const Part *part, Detail detail) {
    enum { MAX_SIDES = 10, RINGS = 6 };
    static const vec2s profile[RINGS] = {{{0, -1}},    {{0.9f, -1}},   {{0.9f, -1}},
                                         {{1, -0.2f}}, {{0.7f, 0.7f}}, {{0, 1}}};
    int sides = round_sides[detail];
    vec3s points[RINGS * MAX_SIDES];
    for (int i = 0; i < RINGS * sides; i++) {
        float angle = TAU * (i % sides) / sides;
        vec2s ring = profile[i / sides];
        vec3s unit = v3(ring.y, ring.x * cbrtf(cosf(angle)), ring.x * sinf(angle));
        points[i] = v3_along(part->centre, glms_vec3_mul(unit, part->size), 0.5f);
    }
    builder_loft(builder, (Loft){points, RINGS, sides, .closed = true, .shading = SHADING_SMOOTH});
}

static void add_slab(Builder *builder, const Part *part) {
    int count = part->point_count;
    vec2s outline[CAR_MAX_POINTS] = {0};
    for (int i = 0; i < count; i++) {
        outline[i] = v2(part->points[i].x, part->points[i].z);
    }
    bool reversed = stencil_area(outline, count) > 0;
    vec3s points[2 * CAR_MAX_POINTS];
    vec3s *right = points;
    vec3s *left = points + count;
    for (int i = 0; i < count; i++) {
        vec2s corner = outline[reversed ? count - 1 - i : i];
        right[i] = v3(corner.x, fminf(part->span_m[0], part->span_m[1]), corner.y);
        left[i] = v3(corner.x, fmaxf(part->span_m[0], part->span_m[1]), corner.y);
    }
    builder_loft(builder, (Loft){points, 2, count, .closed = true});
    for (int i = 1; i + 1 < count; i++) {
        builder_triangle(builder, left[0], left[i], left[i + 1]);
        builder_triangle(builder, right[0], right[i + 1], right[i]);
    }
}

static void add_text(Builder *builder, const Part *part) {
    Transform before = builder->transform;
    Transform face =
        transform_turn(transform_move(before, part->centre), v3(0, 0, 1), part->forwards ? PI : 0);
    // Struck twice to make it bold, as it is small and read from far off.
    const float bold_share = 0.055f;
    for (int side = -1; side <= 1; side += 2) {
        builder->transform =
            transform_move(face, glms_vec3_scale(v3(0, 1, 0.6f), side * bold_share * part->size.z));
        lettering_add(builder, part->text, part->size.z);
    }
    builder->transform = before;
}

void car_part_add(Builder *builder, const Part *part, Detail detail) {
    switch (part->shape) {
    case SHAPE_BOX:
        builder_box(builder, part->centre, part->size);
        break;
    case SHAPE_POD:
        add_pod(builder, part, detail);
        break;
    case SHAPE_SLAB:
        add_slab(builder, part);
        break;
    case SHAPE_CYLINDER:
        builder_cylinder(builder, part->points[0], part->points[1], part->radius_m, part->radius_m,
                         round_sides[detail], SHADING_SMOOTH);
        break;
    case SHAPE_TEXT:
        add_text(builder, part);
        break;
    default:
        builder_tube(builder, part->points, part->point_count, part->radius_m, tube_sides[detail]);
    }
}
