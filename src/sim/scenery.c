#include "sim/scenery.h"

// A wall reaches well below its foot and above the rail that is drawn, so that a chassis always meets its
// face and never an edge that would act as a ramp.
static const float wall_below_m = 1.5f;
static const float wall_above_m = BARRIER_HEIGHT_M + 1.1f;
static const float post_below_m = 2;

typedef struct {
    vec3s *vertices;
    int32_t *indices;
    int vertex_count, index_count;
} Triangles;

static Triangles triangles_for(Arena *arena, int vertex_count) {
    return (Triangles){.vertices = ARENA_ARRAY(arena, vec3s, vertex_count),
                       .indices = ARENA_ARRAY(arena, int32_t, 6 * vertex_count)};
}

// Joins two rows of `width` vertices each.
static void join_rows(Triangles *triangles, int row, int next_row, int width) {
    for (int i = 0; i + 1 < width; i++) {
        const int32_t quad[] = {row + i, next_row + i,     next_row + i + 1,
                                row + i, next_row + i + 1, row + i + 1};
        for (int corner = 0; corner < COUNT_OF(quad); corner++) {
            triangles->indices[triangles->index_count++] = quad[corner];
        }
    }
}

static PhysicsMesh mesh_of(const Triangles *triangles) {
    return (PhysicsMesh){triangles->vertices, triangles->indices, triangles->vertex_count,
                         triangles->index_count / 3};
}

static void add_road(PhysicsWorld *physics, const Road *road, Arena *arena) {
    Triangles triangles = triangles_for(arena, road->count * SECTION_POINTS);
    for (int i = 0; i < road->count; i++) {
        road_section(&road->samples[i], &triangles.vertices[triangles.vertex_count]);
        triangles.vertex_count += SECTION_POINTS;
        int next = road_index(road, i + 1);
        if (next != i) {
            join_rows(&triangles, i * SECTION_POINTS, next * SECTION_POINTS, SECTION_POINTS);
        }
    }
    PhysicsMesh mesh = mesh_of(&triangles);
    physics_add_ground_mesh(physics, &mesh);
}

static void add_barrier(PhysicsWorld *physics, const Barrier *barrier, Arena *arena) {
    Triangles triangles = triangles_for(arena, 2 * barrier->count);
    for (int i = 0; i < barrier->count; i++) {
        triangles.vertices[triangles.vertex_count++] =
            v3_along(barrier->points[i], v3(0, 0, 1), -wall_below_m);
        triangles.vertices[triangles.vertex_count++] =
            v3_along(barrier->points[i], v3(0, 0, 1), wall_above_m);
        if (i > 0) {
            join_rows(&triangles, 2 * i - 2, 2 * i, 2);
        }
    }
    PhysicsMesh mesh = mesh_of(&triangles);
    physics_add_walls(physics, &mesh);
}

void scenery_add(PhysicsWorld *physics, const Level *level, Arena *arena) {
    const Terrain *terrain = &level->terrain;
    add_road(physics, &level->road, arena);
    physics_add_ground_heights(physics, &(PhysicsHeightfield){
                                            .heights = terrain->heights,
                                            .columns = terrain->columns,
                                            .rows = terrain->rows,
                                            .cell_m = terrain->cell_m,
                                            .origin = terrain->origin,
                                            .lowest_m = terrain->lowest_m,
                                            .highest_m = terrain->highest_m,
                                        });
    for (int i = 0; i < level->barrier_count; i++) {
        add_barrier(physics, &level->barriers[i], arena);
    }
    for (const Prop *prop = level->props; prop < level->props + level->prop_count; prop++) {
        physics_add_post(physics, v3_along(prop->position, v3(0, 0, 1), -post_below_m), prop->radius_m,
                         prop->height_m + post_below_m);
    }
}
