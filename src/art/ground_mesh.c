#include "art/ground_mesh.h"

#include "art/colour.h"

#include <string.h>

// Mountains above this, over the grid's highest ground, may be cut into facets.
#define FACETS_FROM_M 40.0f
#define FACETS_FULL_M 160.0f
#define SKIRT_MARGIN_CELLS 0.1f
#define LONGEST_SKIRT_CELLS 3.0f

enum {
    CELLS = GROUND_CHUNK_CELLS,
    POINTS = CELLS + 1,
    RIM_POINTS = 4 * CELLS,
    BORDERED = POINTS + 2, // with a ring of the neighbours' points, so that both sides of a seam agree
    VERTEX_COUNT = POINTS * POINTS + RIM_POINTS,
    INDEX_COUNT = 6 * (CELLS * CELLS + RIM_POINTS),
};

// A chunk's smooth mesh, and those of the coarser chunks that it lies in.
typedef struct Lineage {
    GroundPatch patch;
    Vertex vertices[VERTEX_COUNT];
    const struct Lineage *parent;
} Lineage;

typedef float Heights[BORDERED][BORDERED];

// The rim's points in anticlockwise order.
static int rim_vertex(int step) {
    int along = step % CELLS;
    const int sides[] = {along, along * POINTS + CELLS, POINTS * POINTS - 1 - along,
                         (CELLS - along) * POINTS};
    return sides[step / CELLS % 4];
}

static uint32_t *add_cell(uint32_t *out, int south_west, int south_east, int north_west, int north_east) {
    const int corners[] = {south_west, south_east, north_west, south_east, north_east, north_west};
    for (int i = 0; i < COUNT_OF(corners); i++) {
        *out++ = corners[i];
    }
    return out;
}

static uint32_t *chunk_indices(Arena *arena) {
    uint32_t *indices = ARENA_ARRAY(arena, uint32_t, INDEX_COUNT);
    uint32_t *out = indices;
    for (int cell = 0; cell < CELLS * CELLS; cell++) {
        int corner = cell / CELLS * POINTS + cell % CELLS;
        out = add_cell(out, corner, corner + 1, corner + POINTS, corner + POINTS + 1);
    }
    for (int step = 0; step < RIM_POINTS; step++) {
        out = add_cell(out, POINTS * POINTS + step, POINTS * POINTS + (step + 1) % RIM_POINTS,
                       rim_vertex(step), rim_vertex(step + 1));
    }
    return indices;
}

// The most that a coarse cell rises above the true ground near the road. Its triangles are made of whole
// fine ones, so looking at the fine grid's points is enough.
static float cell_excess_m(const Survey *survey, GroundPatch patch, Heights heights, int x, int y) {
    const Terrain *terrain = &survey->level->terrain;
    float near_m = ROAD_VERGE_M + 1.6f * terrain->cell_m;
    int west = patch.column + (x - 1) * patch.stride;
    int south = patch.row + (y - 1) * patch.stride;
    float excess_m = 0;
    for (int row = max_int(south, 0); row <= min_int(south + patch.stride, terrain->rows - 1); row++) {
        for (int column = max_int(west, 0); column <= min_int(west + patch.stride, terrain->columns - 1);
             column++) {
            int index = row * terrain->columns + column;
            if (survey->road_distance_m[index] > near_m) {
                continue;
            }
            float u = (float)(column - west) / patch.stride;
            float v = (float)(row - south) / patch.stride;
            float coarse_m = u + v <= 1
                                 ? heights[y][x] * (1 - u - v) + heights[y][x + 1] * u + heights[y + 1][x] * v
                                 : heights[y + 1][x + 1] * (u + v - 1) + heights[y][x + 1] * (1 - v) +
                                       heights[y + 1][x] * (1 - u);
            excess_m = glm_max(excess_m, coarse_m - terrain->heights[index]);
        }
    }
    return excess_m;
}

static void find_drops(const Survey *survey, GroundPatch patch, Heights heights, Heights drops) {
    for (int y = 0; y + 1 < BORDERED; y++) {
        for (int x = 0; x + 1 < BORDERED; x++) {
            float excess_m = cell_excess_m(survey, patch, heights, x, y);
            for (int corner = 0; corner < 4; corner++) {
                float *drop_m = &drops[y + corner / 2][x + corner % 2];
                *drop_m = glm_max(*drop_m, excess_m);
            }
        }
    }
}

static Vertex surface_vertex(const Survey *survey, GroundPatch patch, Heights heights, int x, int y) {
    const Terrain *terrain = &survey->level->terrain;
    float step_m = patch.stride * terrain->cell_m;
    float west = heights[y][x - 1];
    float east = heights[y][x + 1];
    float south = heights[y - 1][x];
    float north = heights[y + 1][x];
    vec2s at = ground_patch_point(terrain, patch, x - 1, y - 1);
    Vertex vertex = survey_vertex(survey, v3(at.x, at.y, heights[y][x]),
                                  glms_vec3_normalize(v3(west - east, south - north, 2 * step_m)));
    // Hollows and steep faces see less of the sky.
    float hollow = ((west + east + south + north) / 4 - heights[y][x]) / step_m;
    float open = (1 - 0.45f * ramp(0, 0.16f, hollow)) * lerp(0.7f, 1, vertex.normal.z);
    vertex.colour.a = (uint8_t)(vertex.colour.a * open);
    return vertex;
}

static void fill_vertices(const Survey *survey, GroundPatch patch, Vertex *vertices) {
    const Terrain *terrain = &survey->level->terrain;
    Heights heights;
    Heights drops = {{0}};
    for (int y = 0; y < BORDERED; y++) {
        for (int x = 0; x < BORDERED; x++) {
            heights[y][x] = terrain_height(terrain, ground_patch_point(terrain, patch, x - 1, y - 1));
        }
    }
    if (patch.stride > 1) {
        find_drops(survey, patch, heights, drops);
    }
    for (int i = 0; i < POINTS * POINTS; i++) {
        int x = i % POINTS + 1;
        int y = i / POINTS + 1;
        vertices[i] = surface_vertex(survey, patch, heights, x, y);
        vertices[i].position.z -= drops[y][x];
    }
}

// How far the true ground sinks below the straight edge between two points of a rim.
static float sag_m(const Terrain *terrain, GroundPatch patch, vec3s from, vec3s to) {
    // Off the grid, heights are smoother and dearer to find.
    int parts = terrain_contains(terrain, v3_xy(from)) ? patch.stride : min_int(patch.stride, 2);
    float deepest_m = 0;
    for (int part = 1; part < parts; part++) {
        vec3s at = glms_vec3_lerp(from, to, (float)part / parts);
        deepest_m = glm_max(deepest_m, at.z - terrain_height(terrain, v3_xy(at)));
    }
    return deepest_m;
}

// The height of a coarser chunk's rim at a cell of the grid; infinite if the rim does not pass there.
static float rim_height_m(GroundPatch patch, const Vertex *vertices, int column, int row) {
    int x = column - patch.column, y = row - patch.row, width = CELLS * patch.stride;
    if (x % width != 0 && y % width != 0) {
        return INFINITY;
    }
    int before = y / patch.stride * POINTS + x / patch.stride;
    int beyond = x % patch.stride + y % patch.stride; // one of them is 0
    int after = before + (beyond == 0 ? 0 : x % width == 0 ? POINTS : 1);
    return lerp(vertices[before].position.z, vertices[after].position.z, (float)beyond / patch.stride);
}

// A skirt reaches down to any neighbour and little further, as what is hidden still costs time to draw. A
// finer neighbour keeps near the true ground, and a coarser one has the same rim as this chunk's own
// ancestor.
static void hang_skirt(const Terrain *terrain, Lineage *chunk) {
    GroundPatch patch = chunk->patch;
    Vertex *vertices = chunk->vertices;
    float cell_m = patch.stride * terrain->cell_m;
    float sags_m[RIM_POINTS];
    for (int step = 0; step < RIM_POINTS; step++) {
        sags_m[step] = sag_m(terrain, patch, vertices[rim_vertex(step)].position,
                             vertices[rim_vertex(step + 1)].position);
    }
    for (int step = 0; step < RIM_POINTS; step++) {
        int top = rim_vertex(step);
        float top_m = vertices[top].position.z;
        float foot_m = top_m - glm_max(sags_m[step], sags_m[(step + RIM_POINTS - 1) % RIM_POINTS]);
        for (const Lineage *above = chunk->parent; above; above = above->parent) {
            foot_m = glm_min(foot_m, rim_height_m(above->patch, above->vertices,
                                                  patch.column + top % POINTS * patch.stride,
                                                  patch.row + top / POINTS * patch.stride));
        }
        Vertex *foot = &vertices[POINTS * POINTS + step];
        *foot = vertices[top];
        foot->position.z =
            glm_max(foot_m - SKIRT_MARGIN_CELLS * cell_m, top_m - LONGEST_SKIRT_CELLS * cell_m);
    }
}

static float crispness(const Survey *survey, float height_m) {
    return ramp(FACETS_FROM_M, FACETS_FULL_M, height_m - survey->level->terrain.highest_m);
}

static void add_facet(const Survey *survey, Mesh *mesh, const int corners[3]) {
    vec3s points[3];
    for (int i = 0; i < 3; i++) {
        points[i] = mesh->vertices[corners[i]].position;
    }
    vec3s normal = glms_vec3_crossn(glms_vec3_sub(points[1], points[0]), glms_vec3_sub(points[2], points[0]));
    vec3s middle = glms_vec3_lerp(points[0], glms_vec3_center(points[1], points[2]), 2.0f / 3);
    Vertex face = survey_vertex(survey, middle, normal);
    for (int i = 0; i < 3; i++) {
        Vertex vertex = mesh->vertices[corners[i]];
        float crisp = 0.85f * crispness(survey, vertex.position.z);
        vertex.normal = glms_vec3_normalize(glms_vec3_lerp(vertex.normal, normal, crisp));
        vertex.colour = colour_mix(vertex.colour, face.colour, crisp);
        vertex.uv = glms_vec2_lerp(vertex.uv, face.uv, crisp);
        mesh->indices[mesh->index_count++] = mesh->vertex_count;
        mesh->vertices[mesh->vertex_count++] = vertex;
    }
}

// Smooth shading melts a peak that has so few points, so each face gets its own light, rock and snow.
static Mesh cut_facets(const Survey *survey, Mesh smooth, Arena *arena) {
    enum { SURFACE_INDICES = 6 * CELLS * CELLS };
    float top_m = -INFINITY;
    for (int i = 0; i < POINTS * POINTS; i++) {
        top_m = glm_max(top_m, smooth.vertices[i].position.z);
    }
    if (crispness(survey, top_m) < 0.5f) {
        return smooth;
    }
    Mesh mesh = {ARENA_ARRAY(arena, Vertex, VERTEX_COUNT + SURFACE_INDICES),
                 ARENA_ARRAY(arena, uint32_t, INDEX_COUNT), VERTEX_COUNT, 0};
    memcpy(mesh.vertices, smooth.vertices, VERTEX_COUNT * sizeof(Vertex));
    memcpy(mesh.indices, smooth.indices, INDEX_COUNT * sizeof(uint32_t));
    for (int cell = 0; cell < CELLS * CELLS; cell++) {
        int corner = cell / CELLS * POINTS + cell % CELLS;
        const int ring[] = {corner, corner + 1, corner + POINTS + 1, corner + POINTS, corner};
        const Vertex *at = mesh.vertices;
        // The crease follows the ridge or the gully.
        int turn = fabsf(at[ring[0]].position.z - at[ring[2]].position.z) >
                   fabsf(at[ring[1]].position.z - at[ring[3]].position.z);
        add_facet(survey, &mesh, &ring[turn]);
        add_facet(survey, &mesh, (int[]){ring[turn], ring[turn + 2], ring[turn + 3]});
    }
    mesh.index_count = INDEX_COUNT;
    return mesh;
}

typedef struct {
    const Survey *survey;
    const Ground *ground;
    uint32_t *indices;
    GroundReceiver *receive;
    void *context;
} Job;

static void make_family(const Job *job, int index, const Lineage *parent) {
    const Survey *survey = job->survey;
    const Terrain *terrain = &survey->level->terrain;
    const GroundChunk *chunk = &job->ground->chunks[index];
    Lineage own = {.patch = chunk->patch, .parent = parent};
    fill_vertices(survey, chunk->patch, own.vertices);
    hang_skirt(terrain, &own);

    Arena scratch = {0};
    Mesh mesh = {own.vertices, job->indices, VERTEX_COUNT, INDEX_COUNT};
    bool faceted = survey->art->ground.faceted && !terrain_contains(terrain, chunk->centre);
    job->receive(job->context, index, faceted ? cut_facets(survey, mesh, &scratch) : mesh);
    arena_free(&scratch);

    for (int child = 0; chunk->first_child > 0 && child < 4; child++) {
        make_family(job, chunk->first_child + child, &own);
    }
}

void ground_make_meshes(const Survey *survey, const Ground *ground, GroundReceiver *receive, void *context) {
    Arena scratch = {0};
    Job job = {survey, ground, chunk_indices(&scratch), receive, context};
    for (int root = 0; root < ground->root_count; root++) {
        make_family(&job, root, NULL);
    }
    arena_free(&scratch);
}
