// Makes a mesh from shapes. Each takes the builder's current brush and transform, which the caller sets,
// saves and restores by plain assignment. Corners are given anticlockwise as seen from the front.
#pragma once

#include "core/arena.h"
#include "core/mesh.h"

// The look of a surface; see Vertex.
typedef struct {
    Colour colour;
    uint8_t gloss, glow, tint, sway;
    Texture texture;
} Brush;

// From a shape's space to the mesh's. The axes may be stretched or mirrored: normals and winding follow.
typedef struct {
    Axes axes;
    vec3s origin;
} Transform;

Transform transform_identity(void);
// Level, with x as near to `forward` as that allows.
Transform transform_upright(vec3s origin, vec3s forward);
// Each gives a space that is moved, turned or scaled within `parent`.
Transform transform_move(Transform parent, vec3s offset);
Transform transform_turn(Transform parent, vec3s axis, float angle_rad);
Transform transform_scale(Transform parent, vec3s scale);
vec3s transform_point(Transform transform, vec3s point);

typedef struct {
    Mesh mesh; // so far; its arrays lie in the arena, and move as they grow
    Brush brush;
    Transform transform;
    Arena *arena;
    int vertex_capacity, index_capacity;
} Builder;

// Empty, with a matt white brush and no transform.
Builder builder_start(Arena *arena);

// Returns the index of the new vertex, through which the caller may go on to change it.
int builder_vertex(Builder *builder, vec3s position, vec3s normal);
void builder_face(Builder *builder, int a, int b, int c);

// Flat-shaded. A triangle with no area is left out.
void builder_triangle(Builder *builder, vec3s a, vec3s b, vec3s c);
void builder_quad(Builder *builder, vec3s a, vec3s b, vec3s c, vec3s d);
void builder_box(Builder *builder, vec3s centre, vec3s size);

typedef enum { SHADING_FLAT, SHADING_SMOOTH } Shading;

// A sheet through points[row * columns + column]. From the front, columns run to the right and rows upwards.
// Smooth shading keeps a crease where a row or a column is given twice.
typedef struct {
    const vec3s *points;
    int rows, columns;
    bool closed; // the last column joins the first
    Shading shading;
} Loft;
void builder_loft(Builder *builder, Loft loft);

// Spins a profile of (radius, z) points round the z axis. A profile that runs upwards faces outwards.
void builder_lathe(Builder *builder, const vec2s *profile, int count, int sides, Shading shading);
// A cylinder or a cone, with both ends closed.
void builder_cylinder(Builder *builder, vec3s from, vec3s to, float from_radius, float to_radius, int sides,
                      Shading shading);
// A smooth, open-ended pipe along two or more points.
void builder_tube(Builder *builder, const vec3s *path, int count, float radius, int sides);
// A straight, square pipe.
void builder_strut(Builder *builder, vec3s from, vec3s to, float radius);

// Copies another mesh under the transform, with its own colours.
void builder_append(Builder *builder, const Mesh *mesh);
