#include "level/court/floorplan.h"

#include <stdlib.h>

// Lintels and cranes would only hide what a pod meets.
static const float narrowest_floor_m = 1, highest_foot_m = 10;
static const float least_rise = 0.7f, least_area_m2 = 0.01f;

static void add_piece(Floorplan *floorplan, const Piece *piece) {
    bool narrow = 2 * fminf(piece->half_size_m.x, piece->half_size_m.y) < narrowest_floor_m;
    if ((piece->kind == PIECE_FLOOR && narrow) || piece->centre.z - piece->half_size_m.z > highest_foot_m ||
        floorplan->count == FLOORPLAN_MAX_SHAPES) {
        return;
    }
    PieceFace faces[PIECE_MAX_FACES];
    piece_faces(piece, faces);
    FloorplanShape *shape = &floorplan->shapes[floorplan->count++];
    *shape =
        (FloorplanShape){.count = 4, piece->centre.z + piece->half_size_m.z, piece->kind, piece->frequency};
    for (int i = 0; i < shape->count; i++) {
        shape->corners[i] = v3_xy(faces[0].corners[i]);
    }
}

// Returns false if there are too many.
static bool add_triangles(Floorplan *floorplan, const CourtMesh *mesh, Frequency frequency, float area_m2) {
    for (const int32_t *index = mesh->indices; index < mesh->indices + 3 * (size_t)mesh->triangle_count;
         index += 3) {
        vec3s a = mesh->vertices[index[0]], b = mesh->vertices[index[1]], c = mesh->vertices[index[2]];
        vec3s normal = glms_vec3_cross(glms_vec3_sub(b, a), glms_vec3_sub(c, a));
        if (normal.z < 2 * area_m2 || normal.z < least_rise * glms_vec3_norm(normal)) {
            continue;
        }
        if (floorplan->count == FLOORPLAN_MAX_SHAPES) {
            return false;
        }
        floorplan->shapes[floorplan->count++] = (FloorplanShape){
            {v3_xy(a), v3_xy(b), v3_xy(c)}, 3, fmaxf(a.z, fmaxf(b.z, c.z)), PIECE_FLOOR, frequency};
    }
    return true;
}

static void add_largest_triangles(Floorplan *floorplan, const Court *court) {
    float area_m2 = least_area_m2;
    for (bool fits = false; !fits && isfinite(area_m2);) {
        floorplan->count = 0;
        fits = true;
        for (Frequency frequency = 0; fits && frequency < FREQUENCY_COUNT; frequency++) {
            fits = add_triangles(floorplan, &court->meshes[frequency], frequency, area_m2);
        }
        area_m2 *= 2;
    }
}

static int compare_tops(const void *a, const void *b) {
    float first = ((const FloorplanShape *)a)->top_m, second = ((const FloorplanShape *)b)->top_m;
    return (first > second) - (first < second);
}

// A compiled court's bounds leave room round its model, which is no part of its size.
static vec2s size_of_meshes_m(const Court *court) {
    vec3s low = court->high, high = court->low;
    for (const CourtMesh *mesh = court->meshes; mesh < court->meshes + FREQUENCY_COUNT; mesh++) {
        for (int i = 0; i < 3 * mesh->triangle_count; i++) {
            low = glms_vec3_minv(low, mesh->vertices[mesh->indices[i]]);
            high = glms_vec3_maxv(high, mesh->vertices[mesh->indices[i]]);
        }
    }
    return glms_vec2_maxv(v3_xy(glms_vec3_sub(high, low)), v2(0, 0));
}

void floorplan_draw_up(Floorplan *floorplan, const Court *court) {
    floorplan->count = 0;
    for (int i = 0; i < court->piece_count; i++) {
        add_piece(floorplan, &court->pieces[i]);
    }
    if (court->piece_count == 0) {
        add_largest_triangles(floorplan, court);
    }
    qsort(floorplan->shapes, floorplan->count, sizeof *floorplan->shapes, compare_tops);
    float ground_m = court->high.z, top_m = court->low.z;
    for (int i = 0; i < court->spawn_count; i++) {
        ground_m = fminf(ground_m, court->spawns[i].position.z);
        top_m = fmaxf(top_m, court->spawns[i].position.z);
    }
    for (FloorplanShape *shape = floorplan->shapes; shape < floorplan->shapes + floorplan->count; shape++) {
        top_m = shape->kind == PIECE_RAMP ? fmaxf(top_m, shape->top_m) : top_m;
        shape->top_m -= ground_m;
    }
    floorplan->climb_m = top_m - ground_m;
    floorplan->centre_m = v3_xy(glms_vec3_center(court->low, court->high));
    vec2s size_m =
        court->piece_count > 0 ? v3_xy(glms_vec3_sub(court->high, court->low)) : size_of_meshes_m(court);
    floorplan->size_m = glms_vec2_adds(size_m, 2 * COURT_OUTER_WALL_M);
}

Colour floorplan_ink(const FloorplanShape *shape, Colour colour) {
    if (shape->frequency != FREQUENCY_WHITE) {
        colour.a = shape->kind == PIECE_FLOOR ? 150 : 255;
        return colour;
    }
    if (shape->kind == PIECE_RAMP) {
        return (Colour){92, 104, 144, 255};
    }
    float height = ramp(0, highest_foot_m, shape->top_m);
    if (shape->kind == PIECE_WALL) {
        uint8_t shade = (uint8_t)lerp(160, 236, height);
        return (Colour){shade, shade + 4, shade + 18, 255};
    }
    return shape->top_m < 1 ? (Colour){26, 31, 54, 235}
                            : (Colour){140, 156, 208, (uint8_t)lerp(70, 190, height)};
}
