#include "level/court/court.h"

#include "core/hash.h"
#include "level/city/polygon.h"
#include "level/court/architect.h"
#include "level/court/design.h"
#include "level/court/hull.h"
#include "level/court/imported.h"
#include "level/court/masonry.h"

#include <stdio.h>
#include <string.h>

enum { QUARTERS = 4 };
static const float lowest_m = -10, highest_m = 60;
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

void court_add(Court *court, Piece piece) {
    assert(court->piece_count < COURT_MAX_PIECES);
    court->pieces[court->piece_count++] = piece;
}

void court_add_box(Court *court, Piece piece, vec3s low, vec3s high) {
    piece.centre = glms_vec3_scale(glms_vec3_add(low, high), 0.5f);
    piece.half_size_m = glms_vec3_scale(glms_vec3_sub(high, low), 0.5f);
    piece.facing = v2(1, 0);
    court_add(court, piece);
}

void court_add_spawn(Court *court, vec3s floor, vec2s facing) {
    assert(court->spawn_count < COURT_MAX_SPAWNS);
    court->spawns[court->spawn_count++] =
        (Pose){orientation_facing(v3(facing.x, facing.y, 0), v3(0, 0, 1)), floor};
}

void court_enclose(Court *court, vec2s half_size_m, float height_m, Build build) {
    float x = half_size_m.x, y = half_size_m.y, far_x = x + COURT_OUTER_WALL_M,
          far_y = y + COURT_OUTER_WALL_M;
    Piece wall = {PIECE_WALL, .build = build};
    court_add_box(court, wall, v3(x, -y, 0), v3(far_x, y, height_m));
    court_add_box(court, wall, v3(-far_x, -y, 0), v3(-x, y, height_m));
    court_add_box(court, wall, v3(-far_x, y, 0), v3(far_x, far_y, height_m));
    court_add_box(court, wall, v3(-far_x, -far_y, 0), v3(far_x, -y, height_m));
    court->low = v3(-x, -y, lowest_m);
    court->high = v3(x, y, highest_m);
}

static void lay_out(Court *court, const Track *track) {
    if (track->design != DESIGN_SEEDED) {
        design_build(court, track->design);
        return;
    }
    CourtPlan plan;
    architect_draw(&plan, track->terrain_seed);
    masonry_build(court, &plan);
}

uint64_t court_hash(uint64_t hash, const Court *court) {
    static_assert(sizeof(Piece) == 11 * sizeof(float), "Piece has padding");
    hash = hash_bytes(hash, court->pieces, court->piece_count * sizeof *court->pieces);
    for (int i = 0; court->piece_count > 0 && i < court->spawn_count; i++) {
        hash = hash_bytes(hash, &court->spawns[i], offsetof(Pose, position) + sizeof(vec3s));
    }
    return hash;
}

void court_furnish(Level *level) {
    Court *court = ARENA_NEW(&level->arena, Court);
    if (!track_is_imported(&level->track) || !imported_furnish(level, court)) {
        lay_out(court, &level->track);
        for (Frequency frequency = 0; frequency < FREQUENCY_COUNT; frequency++) {
            court->meshes[frequency] = hull_of(court, frequency, &level->arena);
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
