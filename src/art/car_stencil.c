#include "art/car_stencil.h"

#include <string.h>

// Enough to keep the layers apart in the depth buffer for as far as they can be made out.
#define LAYER_LIFT_M 0.003f
// A face that is edge-on to the viewer, or turned away, is not drawn on.
#define MIN_FACING 0.02f

// Each edge of an outline, and the depth limit, can add a corner to a triangle.
enum { MAX_CORNERS = 3 + CAR_MAX_POINTS + 1 };

typedef struct {
    Vertex corners[MAX_CORNERS];
    int count;
} Polygon;

static const vec3s to_viewer[VIEW_COUNT] = {[VIEW_SIDE] = {{0, 1, 0}},
                                            [VIEW_TOP] = {{0, 0, 1}},
                                            [VIEW_FRONT] = {{1, 0, 0}},
                                            [VIEW_REAR] = {{-1, 0, 0}}};

static inline vec2s project(View view, const Vertex *vertex) {
    vec3s at = vertex->position;
    switch (view) {
    case VIEW_SIDE:
        return v2(at.x, at.z);
    case VIEW_TOP:
        return v2(at.x, at.y);
    case VIEW_SURFACE:
        return vertex->uv;
    default:
        return v2(at.y, at.z);
    }
}

float stencil_area(const vec2s *outline, int count) {
    float area = 0;
    for (int i = 0; i < count; i++) {
        area += glms_vec2_cross(outline[i], outline[(i + 1) % count]) / 2;
    }
    return area;
}

// Positive on the patch's side of one of its bounds: its edges in turn, then its depth limit.
static float margin_within(const Patch *patch, int bound, float winding, const Vertex *vertex) {
    if (bound == patch->point_count) {
        return glms_vec3_dot(to_viewer[patch->view], vertex->position) - patch->beyond_m;
    }
    vec2s from = patch->points[bound];
    vec2s edge = glms_vec2_sub(patch->points[(bound + 1) % patch->point_count], from);
    return winding * glms_vec2_cross(edge, glms_vec2_sub(project(patch->view, vertex), from));
}

static void polygon_add(Polygon *polygon, Vertex corner) {
    if (polygon->count < MAX_CORNERS) {
        polygon->corners[polygon->count++] = corner;
    }
}

static Vertex vertex_between(Vertex from, Vertex to, float t) {
    from.position = glms_vec3_lerp(from.position, to.position, t);
    from.normal = glms_vec3_lerp(from.normal, to.normal, t);
    from.uv = glms_vec2_lerp(from.uv, to.uv, t);
    return from;
}

// Leaves in `polygon` what is within the bound, and puts the rest in `without`. Polygons are mostly spare
// room, so they are never cleared or copied whole.
static void polygon_trim(Polygon *polygon, const Patch *patch, float winding, int bound, Polygon *without) {
    float margins[MAX_CORNERS];
    int count = polygon->count, within = 0;
    for (int i = 0; i < count; i++) {
        margins[i] = margin_within(patch, bound, winding, &polygon->corners[i]);
        within += margins[i] >= 0;
    }
    without->count = 0;
    if (within == count) {
        return;
    }
    Vertex corners[MAX_CORNERS];
    memcpy(corners, polygon->corners, count * sizeof(Vertex));
    polygon->count = 0;
    for (int i = 0; i < count; i++) {
        int next = i + 1 < count ? i + 1 : 0;
        const Vertex *from = &corners[i];
        const Vertex *to = &corners[next];
        float from_margin = margins[i], to_margin = margins[next];
        polygon_add(from_margin >= 0 ? polygon : without, *from);
        if ((from_margin >= 0) != (to_margin >= 0)) {
            Vertex crossing = vertex_between(*from, *to, from_margin / (from_margin - to_margin));
            polygon_add(polygon, crossing);
            polygon_add(without, crossing);
        }
    }
}

static void polygon_set(Polygon *polygon, const Mesh *mesh, int first_index) {
    polygon->count = 0;
    for (int i = 0; i < 3; i++) {
        polygon_add(polygon, mesh->vertices[mesh->indices[first_index + i]]);
    }
}

static float winding_of(const Patch *patch) {
    return copysignf(1, stencil_area(patch->points, patch->point_count));
}

static void polygon_clip(Polygon *polygon, const Patch *patch) {
    float winding = winding_of(patch);
    Polygon outside;
    for (int bound = patch->point_count; bound >= 0 && polygon->count > 0; bound--) {
        polygon_trim(polygon, patch, winding, bound, &outside);
    }
}

// Along the normal of one of the triangles that fan out from the first corner, and twice its area.
static vec3s fan_normal(const Polygon *polygon, int corner) {
    vec3s first = polygon->corners[0].position;
    return glms_vec3_cross(glms_vec3_sub(polygon->corners[corner].position, first),
                           glms_vec3_sub(polygon->corners[corner + 1].position, first));
}

static void polygon_emit(Builder *builder, const Polygon *polygon, View view, float lift_m) {
    int first = builder->mesh.vertex_count;
    for (int i = 0; i < polygon->count; i++) {
        const Vertex *corner = &polygon->corners[i];
        // Lifting towards the viewer, where there is one, leaves no gap at a crease.
        vec3s lifted =
            v3_along(corner->position, view == VIEW_SURFACE ? corner->normal : to_viewer[view], lift_m);
        int index = builder_vertex(builder, lifted, corner->normal);
        builder->mesh.vertices[index].uv = corner->uv;
    }
    for (int i = 1; i + 1 < polygon->count; i++) {
        if (glms_vec3_norm2(fan_normal(polygon, i)) > 1e-16f) {
            builder_face(builder, first, first + i, first + i + 1);
        }
    }
}

typedef struct {
    vec2s low, high;
} Extent;

static inline Extent extent_of(const vec2s *points, int count) {
    Extent extent = {points[0], points[0]};
    for (int i = 1; i < count; i++) {
        extent = (Extent){glms_vec2_minv(extent.low, points[i]), glms_vec2_maxv(extent.high, points[i])};
    }
    return extent;
}

// A quick test that spares most faces the clipping.
static inline bool face_misses(const Mesh *skin, int first_index, View view, Extent extent) {
    vec2s corners[3];
    for (int i = 0; i < 3; i++) {
        corners[i] = project(view, &skin->vertices[skin->indices[first_index + i]]);
    }
    Extent face = extent_of(corners, 3);
    return face.high.x < extent.low.x || face.low.x > extent.high.x || face.high.y < extent.low.y ||
           face.low.y > extent.high.y;
}

static void paint_outline(Builder *builder, const Mesh *skin, const Patch *patch) {
    Extent extent = extent_of(patch->points, patch->point_count);
    for (int i = 0; i < skin->index_count; i += 3) {
        if (face_misses(skin, i, patch->view, extent)) {
            continue;
        }
        Polygon polygon;
        polygon_set(&polygon, skin, i);
        vec3s normal = fan_normal(&polygon, 1);
        if (patch->view == VIEW_SURFACE ||
            glms_vec3_dot(normal, to_viewer[patch->view]) > MIN_FACING * glms_vec3_norm(normal)) {
            polygon_clip(&polygon, patch);
            polygon_emit(builder, &polygon, patch->view, LAYER_LIFT_M * (patch->layer + 1));
        }
    }
}

static vec2s line_left(const Patch *line, int segment) {
    segment = clamp_int(segment, 0, line->point_count - 2);
    vec2s along = glms_vec2_normalize(glms_vec2_sub(line->points[segment + 1], line->points[segment]));
    return v2(-along.y, along.x);
}

// From a point of the line to the mitred corner on its left.
static vec2s line_mitre(const Patch *line, int point) {
    vec2s before = line_left(line, point - 1);
    vec2s after = line_left(line, point);
    return glms_vec2_scale(glms_vec2_add(before, after),
                           line->line_width_m / 2 / (1 + glms_vec2_dot(before, after)));
}

void stencil_paint(Builder *builder, const Mesh *skin, const Patch *patch) {
    if (patch->line_width_m == 0) {
        paint_outline(builder, skin, patch);
        return;
    }
    Patch stroke = *patch;
    stroke.point_count = 4;
    for (int i = 0; i + 1 < patch->point_count; i++) {
        stroke.points[0] = glms_vec2_sub(patch->points[i], line_mitre(patch, i));
        stroke.points[1] = glms_vec2_sub(patch->points[i + 1], line_mitre(patch, i + 1));
        stroke.points[2] = glms_vec2_add(patch->points[i + 1], line_mitre(patch, i + 1));
        stroke.points[3] = glms_vec2_add(patch->points[i], line_mitre(patch, i));
        paint_outline(builder, skin, &stroke);
    }
}

Mesh stencil_near(const Mesh *skin, View view, vec2s centre, float reach_m, Arena *arena) {
    Extent extent = {glms_vec2_subs(centre, reach_m), glms_vec2_adds(centre, reach_m)};
    Mesh near = {skin->vertices, ARENA_ARRAY(arena, uint32_t, skin->index_count), skin->vertex_count, 0};
    for (int i = 0; i < skin->index_count; i += 3) {
        if (!face_misses(skin, i, view, extent)) {
            memcpy(&near.indices[near.index_count], &skin->indices[i], 3 * sizeof(uint32_t));
            near.index_count += 3;
        }
    }
    return near;
}

static bool face_is_cut(const Mesh *skin, int first_index, const Patch *patch) {
    Polygon polygon;
    polygon_set(&polygon, skin, first_index);
    polygon_clip(&polygon, patch);
    return polygon.count >= 3;
}

Mesh stencil_cut(const Mesh *skin, const Patch *patch, Builder *offcuts, Arena *arena) {
    // Faces that the cut misses go on sharing their vertices.
    Builder rest = builder_start(arena);
    builder_append(&rest, &(Mesh){.vertices = skin->vertices, .vertex_count = skin->vertex_count});
    Extent extent = extent_of(patch->points, patch->point_count);
    for (int i = 0; i < skin->index_count; i += 3) {
        if (face_misses(skin, i, patch->view, extent) || !face_is_cut(skin, i, patch)) {
            builder_face(&rest, (int)skin->indices[i], (int)skin->indices[i + 1], (int)skin->indices[i + 2]);
            continue;
        }
        Polygon polygon;
        polygon_set(&polygon, skin, i);
        for (int bound = patch->point_count; bound >= 0; bound--) {
            Polygon outside;
            polygon_trim(&polygon, patch, winding_of(patch), bound, &outside);
            polygon_emit(&rest, &outside, patch->view, 0);
        }
        if (offcuts) {
            polygon_emit(offcuts, &polygon, patch->view, 0);
        }
    }
    return rest.mesh;
}

float stencil_reach_m(const Mesh *skin, vec2s side) {
    float reach = 0;
    for (int i = 0; i < skin->index_count; i += 3) {
        vec2s to_corners[3];
        for (int corner = 0; corner < 3; corner++) {
            to_corners[corner] =
                glms_vec2_sub(project(VIEW_SIDE, &skin->vertices[skin->indices[i + corner]]), side);
        }
        // Seen from the left, x runs leftwards, so faces on this side wind clockwise.
        float total = 0;
        float y = 0;
        bool inside = true;
        for (int corner = 0; corner < 3; corner++) {
            float weight = glms_vec2_cross(to_corners[(corner + 2) % 3], to_corners[(corner + 1) % 3]);
            inside = inside && weight >= 0;
            total += weight;
            y += weight * skin->vertices[skin->indices[i + corner]].position.y;
        }
        if (inside && total > 1e-6f) {
            reach = fmaxf(reach, y / total);
        }
    }
    return reach;
}
