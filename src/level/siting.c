#include "level/siting.h"

#include "level/campus.h"

static const float probe_m = 7, steepest_site = 0.2f;
// Ground is levelled this far out from a building, and then eased back over the terrace.
static const float apron_m = 3, terrace_m = 13;
// Beyond the verge; ground nearer than this carries the road, and is left alone.
static const float road_bed_m = 6.5f, free_ground_m = LANDMARK_RUN_OFF_M + 1;
// The heap of fallen rock round a mesa, as shares of its height.
static const float talus_rise = 0.36f, talus_spread = 0.85f;
static const float hamlet_spacing_m = 330;
enum { HAMLET_TRIES = 5, ROCK_TRIES_PER_KM = 9 };

static float talus_m(const Landmark *landmark, float share) {
    return share * landmark_plans[landmark->kind].size.z * landmark->scale;
}

// How far from it the ground is changed.
static float groundworks_m(const Landmark *landmark) {
    return landmark_is_rock(landmark->kind) ? talus_m(landmark, talus_spread) : apron_m + terrace_m;
}

Landmark siting_beside_road(const Level *level, LandmarkKind kind, float distance_m, Side side,
                            float setback_m) {
    RoadSample sample = road_at(&level->road, distance_m);
    vec2s out = glms_vec2_scale_as(v3_xy(sample.axes.left), side_sign(side));
    float offset_m = sample.half_width_m + ROAD_VERGE_M + setback_m + landmark_plans[kind].size.x / 2;
    return (Landmark){kind, v3_along(sample.centre, v3(out.x, out.y, 0), offset_m), glms_vec2_negate(out), 1};
}

static bool near_yard(const Landmark *landmark, vec2s at, float margin_m) {
    float clear_m = landmark_plans[landmark->kind].yard_m + margin_m;
    return glms_vec2_distance2(at, v3_xy(landmark->position)) <
               square(landmark_radius_m(landmark) + clear_m) &&
           landmark_distance_m(landmark, at) < clear_m;
}

bool siting_in_yard(const Level *level, vec2s at, float margin_m) {
    for (int i = 0; i < level->landmark_count; i++) {
        if (near_yard(&level->landmarks[i], at, margin_m)) {
            return true;
        }
    }
    return false;
}

static bool is_free(const Level *level, vec2s at, float run_off_m) {
    return road_clearance_m(&level->road, at) > run_off_m && !siting_in_yard(level, at, 1) &&
           lake_inland_m(&level->terrain.lake, at) > LAKE_BANK_M + terrace_m;
}

static bool has_room(const Level *level, const Landmark *landmark) {
    vec2s centre = v3_xy(landmark->position);
    float reach_m = landmark_radius_m(landmark) + groundworks_m(landmark) + level->terrain.cell_m;
    float run_off_m = LANDMARK_RUN_OFF_M + 0.5f;
    run_off_m += landmark_is_rock(landmark->kind) ? groundworks_m(landmark) / 2 : 0;
    if (!terrain_contains(&level->terrain, glms_vec2_subs(centre, reach_m)) ||
        !terrain_contains(&level->terrain, glms_vec2_adds(centre, reach_m)) ||
        !is_free(level, centre, run_off_m)) {
        return false;
    }
    for (int i = 0; i < level->landmark_count; i++) {
        if (near_yard(landmark, v3_xy(level->landmarks[i].position), 0)) {
            return false;
        }
    }
    Outline outline = landmark_outline(landmark);
    for (int i = 0; i < outline.count; i++) {
        vec2s from = outline.corners[i];
        vec2s to = outline.corners[(i + 1) % outline.count];
        int probes = 1 + (int)(glms_vec2_distance(from, to) / probe_m);
        for (int probe = 0; probe < probes; probe++) {
            if (!is_free(level, glms_vec2_lerp(from, to, (float)probe / probes), run_off_m)) {
                return false;
            }
        }
    }
    return true;
}

// Sets its floor to the mean height of its corners. False if they differ too much.
static bool settle(const Terrain *terrain, Landmark *landmark) {
    Outline outline = landmark_outline(landmark);
    float lowest_m = INFINITY;
    float highest_m = -INFINITY;
    landmark->position.z = 0;
    for (int i = 0; i < outline.count; i++) {
        float height_m = terrain_height(terrain, outline.corners[i]);
        lowest_m = fminf(lowest_m, height_m);
        highest_m = fmaxf(highest_m, height_m);
        landmark->position.z += height_m / outline.count;
    }
    landmark->position.z += landmark_is_rock(landmark->kind) ? talus_m(landmark, talus_rise) : 0;
    return highest_m - lowest_m < 2 + steepest_site * 2 * landmark_radius_m(landmark);
}

bool siting_try(Level *level, Landmark landmark) {
    if (level->landmark_count == LEVEL_MAX_LANDMARKS || !has_room(level, &landmark) ||
        !settle(&level->terrain, &landmark)) {
        return false;
    }
    level->landmarks[level->landmark_count++] = landmark;
    return true;
}

static void shape_ground(Level *level, const Landmark *landmark, float reach_m) {
    Terrain *terrain = &level->terrain;
    bool rock = landmark_is_rock(landmark->kind);
    float clearance_m = road_clearance_m(&level->road, v3_xy(landmark->position));
    TerrainWindow window =
        terrain_window(terrain, v3_xy(landmark->position), landmark_radius_m(landmark) + reach_m);
    for (int row = window.south; row <= window.north; row++) {
        for (int column = window.west; column <= window.east; column++) {
            vec2s at = terrain_point(terrain, column, row);
            float distance_m = landmark_distance_m(landmark, at);
            float share =
                rock ? square(ramp(reach_m, 0, distance_m)) : smoothstep(reach_m, apron_m, distance_m);
            if (share > 0 &&
                clearance_m - glms_vec2_distance(at, v3_xy(landmark->position)) < free_ground_m) {
                share *= smoothstep(road_bed_m, free_ground_m, road_clearance_m(&level->road, at));
            }
            float *height_m = &terrain->heights[row * terrain->columns + column];
            *height_m = lerp(*height_m, landmark->position.z, share);
        }
    }
}

static void place_hamlets(Level *level, Random *random) {
    for (int hamlet = 0; hamlet * hamlet_spacing_m < level->road.length_m; hamlet++) {
        Side side = random_below(random, SIDE_COUNT);
        for (int i = 0; i < HAMLET_TRIES; i++) {
            float distance_m = hamlet * hamlet_spacing_m + random_range(random, 10, 130);
            float setback_m = random_range(random, 13, 42);
            Landmark chalet = siting_beside_road(level, LANDMARK_CHALET, distance_m, side, setback_m);
            chalet.scale = random_range(random, 0.9f, 1.25f);
            siting_try(level, chalet);
        }
    }
}

// Each stands ahead of a driver on some part of the lap. The largest choose first.
static void place_rocks(Level *level, Random *random) {
    int tries = (int)(ROCK_TRIES_PER_KM * level->road.length_m / 1000);
    for (LandmarkKind kind = LANDMARK_MESA; kind <= LANDMARK_SPIRE; kind++) {
        for (int i = 0; i < tries; i++) {
            RoadSample sample = road_at(&level->road, level->road.length_m * i / tries);
            Landmark rock = {.kind = kind};
            rock.position = v3_along(sample.centre, sample.axes.forward, random_range(random, 90, 330));
            rock.position = v3_along(rock.position, sample.axes.left, random_range(random, -130, 130));
            float angle = random_range(random, 0, TAU);
            rock.facing = v2(portable_cos(angle), portable_sin(angle));
            rock.scale = random_range(random, 0.55f, 1.1f);
            if (!siting_in_yard(level, v3_xy(rock.position), kind == LANDMARK_SPIRE ? 15 : 110)) {
                siting_try(level, rock);
            }
        }
    }
}

void siting_place_all(Level *level) {
    Random random = random_stream(level->track.terrain_seed, "landmarks");
    if (level->track.theme == THEME_ALPINE) {
        place_hamlets(level, &random);
    } else if (level->track.theme == THEME_DESERT) {
        place_rocks(level, &random);
    } else if (level->track.theme == THEME_CAMPUS) {
        campus_lay_out(level, &random);
    }
    for (int i = 0; i < level->landmark_count; i++) {
        shape_ground(level, &level->landmarks[i], groundworks_m(&level->landmarks[i]));
    }
    // One building's terrace may have reached under the next.
    for (int i = 0; i < level->landmark_count; i++) {
        if (!landmark_is_rock(level->landmarks[i].kind)) {
            shape_ground(level, &level->landmarks[i], 2 * apron_m);
        }
    }
}
