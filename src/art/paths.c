#include "art/paths.h"

#define STEP_M 1.5f
#define LIFT_M 0.09f
#define STEEPEST_NORMAL_Z 0.93f
#define HALF_WIDTH_M 1.5f
// The paving round a fountain.
#define CIRCUS_M 4.5f
enum { MOST_STEPS = 32, CIRCUS_SIDES = 24 };

// Joins a pair of points to the pair before, if there was one.
static void add_rung(Builder *builder, const Terrain *terrain, const vec2s ends[2], bool joined) {
    int left = builder->mesh.vertex_count;
    for (int i = 0; i < 2; i++) {
        builder_vertex(builder, v3(ends[i].x, ends[i].y, terrain_height(terrain, ends[i]) + LIFT_M),
                       terrain_normal(terrain, ends[i]));
    }
    if (joined) {
        builder_face(builder, left - 2, left - 1, left + 1);
        builder_face(builder, left - 2, left + 1, left);
    }
}

// 0 if it gets nowhere.
static int count_steps(const Level *level, const Landmark *landmark, float door_m) {
    for (int step = 1; step < MOST_STEPS; step++) {
        vec2s at = landmark_point(landmark, v2(door_m + step * STEP_M, 0));
        if (terrain_normal(&level->terrain, at).z < STEEPEST_NORMAL_Z) {
            return 0;
        }
        if (road_clearance_m(&level->road, at) < 0.3f) {
            return step;
        }
        for (const Landmark *other = level->landmarks; other < level->landmarks + level->landmark_count;
             other++) {
            if (other != landmark && landmark_distance_m(other, at) < CIRCUS_M - 0.3f) {
                return other->kind == LANDMARK_FOUNTAIN ? step : 0;
            }
        }
    }
    return 0;
}

static void add_circus(Builder *builder, const Terrain *terrain, const Landmark *fountain) {
    float radius_m = landmark_radius_m(fountain);
    for (int i = 0; i <= CIRCUS_SIDES; i++) {
        vec2s out = v2(cosf(TAU * i / CIRCUS_SIDES), sinf(TAU * i / CIRCUS_SIDES));
        const vec2s ends[] = {landmark_point(fountain, glms_vec2_scale(out, radius_m - 0.5f)),
                              landmark_point(fountain, glms_vec2_scale(out, radius_m + CIRCUS_M))};
        add_rung(builder, terrain, ends, i > 0);
    }
}

Mesh path_build(const Level *level, const Landmark *landmark, const GroundArt *art, Arena *arena) {
    Builder builder = builder_start(arena);
    builder.brush = (Brush){.colour = art->shoulder, .texture = art->paved ? TEXTURE_ASHLAR : TEXTURE_NONE};
    float door_m = landmark_plans[landmark->kind].size.x * landmark->scale / 2 - STEP_M;
    if (landmark->kind == LANDMARK_FOUNTAIN) {
        add_circus(&builder, &level->terrain, landmark);
        door_m += CIRCUS_M + STEP_M - 0.3f;
    }
    int steps = count_steps(level, landmark, door_m);
    for (int step = 0; steps > 0 && step <= steps; step++) {
        float out_m = door_m + step * STEP_M;
        const vec2s ends[] = {landmark_point(landmark, v2(out_m, HALF_WIDTH_M)),
                              landmark_point(landmark, v2(out_m, -HALF_WIDTH_M))};
        add_rung(&builder, &level->terrain, ends, step > 0);
    }
    return builder.mesh;
}
