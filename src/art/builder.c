#include "art/builder.h"

#include <string.h>

enum { FIRST_CAPACITY = 256 };

Transform transform_identity(void) {
    return (Transform){.axes = {v3(1, 0, 0), v3(0, 1, 0), v3(0, 0, 1)}};
}

vec3s transform_point(Transform transform, vec3s point) {
    return glms_vec3_add(transform.origin, axes_to_world(transform.axes, point));
}

Transform transform_upright(vec3s origin, vec3s forward) {
    forward = glms_vec3_normalize(v3(forward.x, forward.y, 0));
    return (Transform){{forward, v3(-forward.y, forward.x, 0), v3(0, 0, 1)}, origin};
}

Transform transform_move(Transform parent, vec3s offset) {
    return (Transform){parent.axes, transform_point(parent, offset)};
}

static Transform with_axes(Transform parent, Axes local) {
    Axes axes = {axes_to_world(parent.axes, local.forward), axes_to_world(parent.axes, local.left),
                 axes_to_world(parent.axes, local.up)};
    return (Transform){axes, parent.origin};
}

Transform transform_turn(Transform parent, vec3s axis, float angle_rad) {
    return with_axes(parent, axes_of(glms_quatv(angle_rad, axis)));
}

Transform transform_scale(Transform parent, vec3s scale) {
    return with_axes(parent, (Axes){v3(scale.x, 0, 0), v3(0, scale.y, 0), v3(0, 0, scale.z)});
}

static inline bool mirrors(Axes axes) {
    return glms_vec3_dot(glms_vec3_cross(axes.forward, axes.left), axes.up) < 0;
}

// Unlike cglm's, this copes with the tiny cross products of small triangles.
static inline vec3s unit(vec3s v) {
    float length = glms_vec3_norm(v);
    return length > 0 ? glms_vec3_divs(v, length) : v3(0, 0, 1);
}

// The cofactors keep a normal at right angles to a stretched surface.
static inline vec3s transform_normal(Axes axes, vec3s normal) {
    Axes cofactors = {glms_vec3_cross(axes.left, axes.up), glms_vec3_cross(axes.up, axes.forward),
                      glms_vec3_cross(axes.forward, axes.left)};
    return unit(glms_vec3_scale(axes_to_world(cofactors, normal), mirrors(axes) ? -1 : 1));
}

Builder builder_start(Arena *arena) {
    return (Builder){
        .arena = arena, .brush.colour = colour_from_hex(0xffffff), .transform = transform_identity()};
}

// `items`, or a larger copy of them, with room for `more`.
static void *with_room(Arena *arena, void *items, int count, int more, int *capacity, size_t size) {
    if (count + more <= *capacity) {
        return items;
    }
    *capacity = max_int(FIRST_CAPACITY, 2 * (count + more));
    void *larger = arena_alloc(arena, (size_t)*capacity, size);
    return count > 0 ? memcpy(larger, items, (size_t)count * size) : larger;
}

static bool turns_or_scales(const Axes *axes) {
    return axes->forward.x != 1 || axes->left.y != 1 || axes->up.z != 1 || axes->forward.y != 0 ||
           axes->forward.z != 0 || axes->left.x != 0 || axes->left.z != 0 || axes->up.x != 0 ||
           axes->up.y != 0;
}

static Vertex *next_vertex(Builder *builder) {
    Mesh *mesh = &builder->mesh;
    mesh->vertices = with_room(builder->arena, mesh->vertices, mesh->vertex_count, 1,
                               &builder->vertex_capacity, sizeof(Vertex));
    return &mesh->vertices[mesh->vertex_count++];
}

static inline void place_vertex(Vertex *vertex, const Transform *transform, vec3s position, vec3s normal) {
    if (turns_or_scales(&transform->axes)) {
        vertex->position = transform_point(*transform, position);
        vertex->normal = transform_normal(transform->axes, normal);
    } else {
        vertex->position = glms_vec3_add(transform->origin, position);
        vertex->normal = unit(normal);
    }
}

int builder_vertex(Builder *builder, vec3s position, vec3s normal) {
    const Brush *brush = &builder->brush;
    Vertex *vertex = next_vertex(builder);
    *vertex = (Vertex){.colour = brush->colour,
                       .gloss = brush->gloss,
                       .glow = brush->glow,
                       .tint = brush->tint,
                       .sway = brush->sway,
                       .texture = brush->texture};
    place_vertex(vertex, &builder->transform, position, normal);
    return builder->mesh.vertex_count - 1;
}

void builder_face(Builder *builder, int a, int b, int c) {
    Mesh *mesh = &builder->mesh;
    mesh->indices = with_room(builder->arena, mesh->indices, mesh->index_count, 3, &builder->index_capacity,
                              sizeof(uint32_t));
    bool mirrored = mirrors(builder->transform.axes);
    mesh->indices[mesh->index_count++] = (uint32_t)a;
    mesh->indices[mesh->index_count++] = (uint32_t)(mirrored ? c : b);
    mesh->indices[mesh->index_count++] = (uint32_t)(mirrored ? b : c);
}

// Along the normal, and as long as twice the area.
static vec3s area_normal(vec3s a, vec3s b, vec3s c) {
    return glms_vec3_cross(glms_vec3_sub(b, a), glms_vec3_sub(c, a));
}

static bool has_area(vec3s a, vec3s b, vec3s c) {
    return glms_vec3_norm2(area_normal(a, b, c)) > 1e-16f;
}

void builder_triangle(Builder *builder, vec3s a, vec3s b, vec3s c) {
    builder_quad(builder, a, b, c, a);
}

static vec3s quad_normal(const vec3s corners[4]) {
    return glms_vec3_add(area_normal(corners[0], corners[1], corners[2]),
                         area_normal(corners[0], corners[2], corners[3]));
}

void builder_quad(Builder *builder, vec3s a, vec3s b, vec3s c, vec3s d) {
    bool lower = has_area(a, b, c);
    bool upper = has_area(a, c, d);
    if (!lower && !upper) {
        return;
    }
    vec3s normal = quad_normal((vec3s[]){a, b, c, d});
    int first = builder_vertex(builder, a, normal);
    int opposite = builder_vertex(builder, c, normal);
    if (lower) {
        builder_face(builder, first, builder_vertex(builder, b, normal), opposite);
    }
    if (upper) {
        builder_face(builder, first, opposite, builder_vertex(builder, d, normal));
    }
}

void builder_box(Builder *builder, vec3s centre, vec3s size) {
    static const int faces[6][4] = {{0, 2, 3, 1}, {4, 5, 7, 6}, {0, 1, 5, 4},
                                    {2, 6, 7, 3}, {0, 4, 6, 2}, {1, 3, 7, 5}};
    vec3s corners[8];
    for (int i = 0; i < COUNT_OF(corners); i++) {
        vec3s side = v3(i & 1 ? 0.5f : -0.5f, i & 2 ? 0.5f : -0.5f, i & 4 ? 0.5f : -0.5f);
        corners[i] = glms_vec3_add(centre, glms_vec3_mul(side, size));
    }
    for (int i = 0; i < COUNT_OF(faces); i++) {
        const int *face = faces[i];
        builder_quad(builder, corners[face[0]], corners[face[1]], corners[face[2]], corners[face[3]]);
    }
}

// Off an open edge, the point on that edge.
static int loft_index(Loft loft, int row, int column) {
    column = loft.closed ? wrap_int(column, loft.columns) : clamp_int(column, 0, loft.columns - 1);
    return clamp_int(row, 0, loft.rows - 1) * loft.columns + column;
}

static void loft_cell(Loft loft, int row, int column, int indices[4], vec3s corners[4]) {
    for (int i = 0; i < 4; i++) {
        indices[i] = loft_index(loft, row + i / 2, column + (i == 1 || i == 2));
        corners[i] = loft.points[indices[i]];
    }
}

// The mean of the cells that meet at a point. Those with no area count for nothing, which makes creases.
static vec3s loft_normal(Loft loft, int row, int column) {
    vec3s sum = {0};
    for (int i = 0; i < 4; i++) {
        int indices[4];
        vec3s corners[4];
        loft_cell(loft, row - i / 2, column - i % 2, indices, corners);
        if (has_area(corners[0], corners[1], corners[2]) || has_area(corners[0], corners[2], corners[3])) {
            sum = glms_vec3_add(sum, unit(quad_normal(corners)));
        }
    }
    return sum;
}

void builder_loft(Builder *builder, Loft loft) {
    int first = builder->mesh.vertex_count;
    for (int i = 0; loft.shading == SHADING_SMOOTH && i < loft.rows * loft.columns; i++) {
        builder_vertex(builder, loft.points[i], loft_normal(loft, i / loft.columns, i % loft.columns));
    }
    int cells_across = loft.closed ? loft.columns : loft.columns - 1;
    for (int cell = 0; cell < (loft.rows - 1) * cells_across; cell++) {
        int indices[4];
        vec3s corners[4];
        loft_cell(loft, cell / cells_across, cell % cells_across, indices, corners);
        if (loft.shading == SHADING_FLAT) {
            builder_quad(builder, corners[0], corners[1], corners[2], corners[3]);
            continue;
        }
        for (int i = 1; i <= 2; i++) {
            if (has_area(corners[0], corners[i], corners[i + 1])) {
                builder_face(builder, first + indices[0], first + indices[i], first + indices[i + 1]);
            }
        }
    }
}

// A circle in the plane of `axes`' forward and left.
static void fill_ring(vec3s *ring, int sides, vec3s centre, Axes axes, float radius) {
    for (int i = 0; i < sides; i++) {
        float angle = TAU * i / sides;
        ring[i] = v3_along(centre, axes_to_world(axes, v3(cosf(angle), sinf(angle), 0)), radius);
    }
}

void builder_lathe(Builder *builder, const vec2s *profile, int count, int sides, Shading shading) {
    Arena scratch = {0};
    vec3s *points = ARENA_ARRAY(&scratch, vec3s, count * sides);
    for (int i = 0; i < count; i++) {
        fill_ring(&points[i * sides], sides, v3(0, 0, profile[i].y), transform_identity().axes, profile[i].x);
    }
    builder_loft(builder, (Loft){points, count, sides, .closed = true, .shading = shading});
    arena_free(&scratch);
}

// Axes whose up is along `direction`, with forward as near to `hint` as it can be.
static Axes axes_about(vec3s direction, vec3s hint) {
    vec3s up = unit(direction);
    vec3s left = unit(glms_vec3_cross(up, hint));
    return (Axes){glms_vec3_cross(left, up), left, up};
}

static vec3s not_parallel_to(vec3s direction) {
    return fabsf(unit(direction).x) < 0.9f ? v3(1, 0, 0) : v3(0, 1, 0);
}

void builder_cylinder(Builder *builder, vec3s from, vec3s to, float from_radius, float to_radius, int sides,
                      Shading shading) {
    Transform parent = builder->transform;
    vec3s run = glms_vec3_sub(to, from);
    float length = glms_vec3_norm(run);
    vec2s foot = v2(from_radius, 0);
    vec2s head = v2(to_radius, length);
    vec2s profile[] = {v2(0, 0), foot, foot, head, head, v2(0, length)};
    builder->transform = with_axes(transform_move(parent, from), axes_about(run, not_parallel_to(run)));
    builder_lathe(builder, profile, COUNT_OF(profile), sides, shading);
    builder->transform = parent;
}

void builder_tube(Builder *builder, const vec3s *path, int count, float radius, int sides) {
    assert(count >= 2);
    Arena scratch = {0};
    vec3s *points = ARENA_ARRAY(&scratch, vec3s, count * sides);
    // Each ring starts from the last one's axes, so the pipe does not twist.
    Axes axes = {.forward = not_parallel_to(glms_vec3_sub(path[1], path[0]))};
    for (int i = 0; i < count; i++) {
        int before = max_int(i - 1, 0);
        int after = min_int(i + 1, count - 1);
        vec3s arriving = unit(glms_vec3_sub(path[before + 1], path[before]));
        vec3s leaving = unit(glms_vec3_sub(path[after], path[after - 1]));
        axes = axes_about(glms_vec3_add(arriving, leaving), axes.forward);
        fill_ring(&points[i * sides], sides, path[i], axes, radius);
    }
    builder_loft(builder, (Loft){points, count, sides, .closed = true, .shading = SHADING_SMOOTH});
    arena_free(&scratch);
}

void builder_strut(Builder *builder, vec3s from, vec3s to, float radius) {
    builder_tube(builder, (vec3s[]){from, to}, 2, radius, 4);
}

void builder_append(Builder *builder, const Mesh *mesh) {
    int first = builder->mesh.vertex_count;
    for (int i = 0; i < mesh->vertex_count; i++) {
        Vertex *vertex = next_vertex(builder);
        *vertex = mesh->vertices[i];
        place_vertex(vertex, &builder->transform, vertex->position, vertex->normal);
    }
    for (int i = 0; i < mesh->index_count; i += 3) {
        const uint32_t *face = &mesh->indices[i];
        builder_face(builder, first + (int)face[0], first + (int)face[1], first + (int)face[2]);
    }
}
