#include "art/city/paver.h"

#include "art/colour.h"

#include <string.h>

// The share of the sky that is left at the foot of a wall, and how far out that is felt.
static const float wall_openness[DISTRICT_COUNT] = {[DISTRICT_CENTRE] = 0.45f,
                                                    [DISTRICT_MIDTOWN] = 0.52f,
                                                    [DISTRICT_HARBOUR] = 0.58f,
                                                    [DISTRICT_SUBURB] = 0.75f};
static const float wall_shade_m = 9;
// A cell that is twisted less than this is as good as flat.
static const float flat_m = 0.003f;

void paver_dip(Paver *paver, Colour colour, Texture texture, float lift_m) {
    paver->builder.brush = (Brush){.colour = colour, .gloss = paver->turf ? 0 : 50, .texture = texture};
    paver->lift_m = lift_m;
    memset(paver->corners, 0, sizeof paver->corners);
}

// Across is measured from the nearest centre line, and along wanders, so that neither has a seam anywhere.
static vec2s wear_place(const Polygon *outline, vec2s at) {
    float across_m = INFINITY;
    for (int i = 0; i < outline->count; i++) {
        if (outline->tags[i] != STREET_NONE) {
            vec2s direction = glms_vec2_normalize(polygon_edge(outline, i));
            across_m = glm_min(across_m, glms_vec2_cross(direction, glms_vec2_sub(at, outline->corners[i])));
        }
    }
    return v2(across_m, 110 * (sinf(at.x / 97) + sinf(at.y / 83)));
}

static Vertex *add_vertex(Paver *paver, vec2s at, vec3s normal) {
    const Block *block = paver->block;
    vec3s position = v3(at.x, at.y, terrain_height(paver->ground, at) + paver->lift_m);
    int index = builder_vertex(&paver->builder, position, normal);
    Vertex *vertex = &paver->builder.mesh.vertices[index];
    if (!paver->turf) {
        // Only asphalt has lanes worn into it.
        vertex->uv =
            vertex->texture == TEXTURE_NONE ? wear_place(&block->outline, at) : v2(0.45f, at.x + at.y);
    }
    if (block->use == BLOCK_BUILT) {
        float near = square(ramp(wall_shade_m, 0, -polygon_depth_m(&block->plot, at)));
        vertex->colour.a = byte_of(lerp(1, wall_openness[block->district], near));
    }
    return vertex;
}

static int corner_at(Paver *paver, vec2s at) {
    const Mesh *mesh = &paver->builder.mesh;
    uint32_t bits[2];
    memcpy(bits, &at, sizeof bits);
    int *known = &paver->corners[(bits[0] * 0x9e3779b1u + bits[1] * 0x85ebca77u) >> (32 - PAVER_MEMORY_BITS)];
    if (*known == 0 || !glms_vec2_eqv(v3_xy(mesh->vertices[*known - 1].position), at)) {
        add_vertex(paver, at, terrain_normal(paver->ground, at));
        *known = mesh->vertex_count;
    }
    return *known - 1;
}

static void lay_flat(Paver *paver, const Patch *patch) {
    int corners[PATCH_MAX_CORNERS];
    for (int i = 0; i < patch->count; i++) {
        corners[i] = corner_at(paver, patch->corners[i]);
        if (i >= 2) {
            builder_face(&paver->builder, corners[0], corners[i - 1], corners[i]);
        }
    }
}

static void lay_in_cell(Paver *paver, Patch *patch, int column, int row) {
    const Terrain *ground = paver->ground;
    const float *south = &ground->heights[row * ground->columns + column], *north = south + ground->columns;
    if (fabsf(south[0] + north[1] - south[1] - north[0]) > flat_m) {
        Patch other;
        patch_split(patch, terrain_point(ground, column + 1, row), v2(-1, 1), patch, &other);
        lay_flat(paver, &other);
    }
    lay_flat(paver, patch);
}

static int first_cell(const Terrain *ground, const Patch *patch, int axis) {
    float least_m = INFINITY;
    for (int i = 0; i < patch->count; i++) {
        least_m = glm_min(least_m, patch->corners[i].raw[axis]);
    }
    return (int)clamp((least_m - ground->origin.raw[axis]) / ground->cell_m, 0, ground->columns - 2);
}

void paver_lay(Paver *paver, Patch patch) {
    const Terrain *ground = paver->ground;
    for (int column = first_cell(ground, &patch, 0); patch.count > 0 && column < ground->columns - 1;
         column++) {
        Patch strip, cell;
        patch_split(&patch, terrain_point(ground, column + 1, 0), v2(0, 1), &strip, &patch);
        for (int row = first_cell(ground, &strip, 1); strip.count > 0 && row < ground->rows - 1; row++) {
            patch_split(&strip, terrain_point(ground, 0, row + 1), v2(1, 0), &strip, &cell);
            lay_in_cell(paver, &cell, column, row);
        }
    }
}

void paver_lay_within(Paver *paver, Patch patch, const Polygon *within) {
    patch_clip(&patch, within);
    paver_lay(paver, patch);
}

// The long edges go first, so that the short ones of a rounded corner cut off only small pieces.
void paver_lay_around(Paver *paver, Patch outer, const Patch *inner) {
    const float long_m = 5;
    for (int i = 0; i < 2 * inner->count; i++) {
        vec2s from = inner->corners[i % inner->count];
        vec2s edge = glms_vec2_sub(inner->corners[(i + 1) % inner->count], from);
        if ((glms_vec2_norm(edge) > long_m) == (i < inner->count)) {
            Patch piece;
            patch_split(&outer, from, edge, &outer, &piece);
            paver_lay(paver, piece);
        }
    }
    if (inner->count == 0) {
        paver_lay(paver, outer);
    }
}

void paver_hang(Paver *paver, vec2s from, vec2s to, float depth_m, float lean) {
    vec2s run = glms_vec2_sub(to, from), left = v2_left(glms_vec2_normalize(run));
    vec3s normal = v3(-lean * left.x, -lean * left.y, 1 - lean);
    int steps = 1 + (int)(glms_vec2_norm(run) / paver->ground->cell_m);
    for (int step = 0; step <= steps; step++) {
        vec2s at = v2_along(from, run, (float)step / steps);
        int top = paver->builder.mesh.vertex_count;
        add_vertex(paver, at, normal);
        add_vertex(paver, at, normal)->position.z -= depth_m;
        if (step > 0) {
            builder_face(&paver->builder, top - 2, top - 1, top + 1);
            builder_face(&paver->builder, top - 2, top + 1, top);
        }
    }
}
