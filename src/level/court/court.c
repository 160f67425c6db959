#include "level/court/court.h"

#include "core/random.h"
#include "level/city/polygon.h"
#include "level/court/imported.h"

#include <stdio.h>
#include <string.h>

enum { QUARTERS = 4, BOX_CORNERS = 8, BOX_TRIANGLES = 12 };
static const float half_side_m = 56, storey_m = 5, cell_m = 8;
static const float ground_m = -30;

void court_trace(Track *track) {
    const float radius_m = 40, handle_m = 22;
    track->closed = true;
    track->point_count = QUARTERS;
    vec2s out = v2(1, 0);
    for (int i = 0; i < QUARTERS; i++, out = v2_left(out)) {
        vec3s handle = v3(-out.y * handle_m, out.x * handle_m, 0);
        track->points[i] = (TrackPoint){v3(out.x * radius_m, out.y * radius_m, 0), glms_vec3_negate(handle),
                                        handle, .width_m = 12};
    }
}

void court_generate(Track *track, uint32_t seed, Theme theme) {
    memset(track, 0, sizeof *track);
    snprintf(track->name, sizeof track->name, "Arena %u", (unsigned)seed);
    track->setting = SETTING_COURT;
    track->theme = theme;
    track->terrain_seed = seed;
    track->generator_version = TRACK_GENERATOR_VERSION;
    track->laps = 1;
    court_trace(track);
}

// Once in each quarter, so that no side of the court is the better one.
static void add_all_round(Court *court, Piece piece) {
    for (int i = 0; i < QUARTERS; i++) {
        court->pieces[court->piece_count++] = piece;
        piece.centre = v3(-piece.centre.y, piece.centre.x, piece.centre.z);
        piece.facing = v2_left(piece.facing);
        piece.frequency = piece.frequency ? frequency_shifted(piece.frequency, 1, 5) : FREQUENCY_WHITE;
    }
}

static void lay_out(Court *court, uint32_t seed) {
    Random random = random_stream(seed, "court");
    const vec2s east = {{1, 0}};
    const float half_m = half_side_m / 2;
    add_all_round(court, (Piece){PIECE_FLOOR, 0, v3(half_m, half_m, -1), v3(half_m, half_m, 1), east});
    add_all_round(court, (Piece){PIECE_WALL, 0, v3(half_side_m, 0, 7), v3(1, half_side_m, 7), east});
    add_all_round(court,
                  (Piece){PIECE_FLOOR, FREQUENCY_RED, v3(6, 6, storey_m - 0.25f), v3(6, 6, 0.25f), east});
    add_all_round(court, (Piece){PIECE_RAMP, 0, v3(-20, 0, storey_m / 2), v3(8, 4, storey_m / 2), east});
    for (int i = 0; i < 9; i++) {
        int column = 2 + i % 3 * 2, row = 2 + i / 3 * 2;
        Piece wall = {PIECE_WALL, random_below(&random, FREQUENCY_COUNT),
                      v3(column * cell_m, row * cell_m, 2), v3(0.4f, 6, 2), east};
        wall.facing = random_chance(&random, 0.5f) ? east : v2_left(east);
        add_all_round(court, wall);
        vec2s at = v2((column - 1) * cell_m, (row - 1) * cell_m);
        for (int quarter = 0; quarter < QUARTERS; quarter++, at = v2_left(at)) {
            court->spawns[court->spawn_count++] = (Pose){
                orientation_facing(glms_vec3_normalize(v3(-at.x, -at.y, 0)), v3(0, 0, 1)), v3(at.x, at.y, 0)};
        }
    }
    court->low = v3(-half_side_m, -half_side_m, -10);
    court->high = v3(half_side_m, half_side_m, 60);
}

static CourtMesh mesh_of(const Court *court, Frequency frequency, Arena *arena) {
    static const int32_t box[3 * BOX_TRIANGLES] = {0, 2, 3, 0, 3, 1, 4, 5, 7, 4, 7, 6, 0, 1, 5, 0, 5, 4,
                                                   2, 6, 7, 2, 7, 3, 0, 4, 6, 0, 6, 2, 1, 3, 7, 1, 7, 5};
    const float lip_m = 0.01f; // a ramp's foot, so that no triangle is empty
    vec3s *vertices = ARENA_ARRAY(arena, vec3s, BOX_CORNERS * court->piece_count);
    int32_t *indices = ARENA_ARRAY(arena, int32_t, COUNT_OF(box) * court->piece_count);
    CourtMesh mesh = {.vertices = vertices, .indices = indices};
    for (const Piece *piece = court->pieces; piece < court->pieces + court->piece_count; piece++) {
        if (piece->frequency != frequency) {
            continue;
        }
        for (int i = 0; i < COUNT_OF(box); i++) {
            indices[3 * mesh.triangle_count + i] = mesh.vertex_count + box[i];
        }
        mesh.triangle_count += BOX_TRIANGLES;
        for (int i = 0; i < BOX_CORNERS; i++) {
            vec3s local =
                glms_vec3_mul(piece->half_size_m, v3(i & 1 ? 1 : -1, i & 2 ? 1 : -1, i & 4 ? 1 : -1));
            local.z = piece->kind == PIECE_RAMP && local.x < 0 && local.z > 0 ? lip_m - local.z : local.z;
            vec2s at = v2_along(v2_along(v3_xy(piece->centre), piece->facing, local.x),
                                v2_left(piece->facing), local.y);
            vertices[mesh.vertex_count++] = v3(at.x, at.y, piece->centre.z + local.z);
        }
    }
    return mesh;
}

void court_furnish(Level *level) {
    Court *court = ARENA_NEW(&level->arena, Court);
    if (!track_is_imported(&level->track) || !imported_furnish(level, court)) {
        lay_out(court, level->track.terrain_seed);
        for (Frequency frequency = 0; frequency < FREQUENCY_COUNT; frequency++) {
            court->meshes[frequency] = mesh_of(court, frequency, &level->arena);
        }
    }
    level->court = court;
    const int points = TERRAIN_BLOCK_CELLS + 1;
    const float reach_m = 1024;
    level->terrain = (Terrain){.heights = ARENA_ARRAY(&level->arena, float, points *points),
                               .columns = points,
                               .rows = points,
                               .cell_m = 2 * reach_m / TERRAIN_BLOCK_CELLS,
                               .origin = v2(-reach_m, -reach_m),
                               .theme = level->track.theme,
                               .gentle = true};
    for (int i = 0; i < points * points; i++) {
        level->terrain.heights[i] = fminf(ground_m, court->low.z);
    }
    terrain_measure(&level->terrain);
}
