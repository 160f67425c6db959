#include "level/nav.h"

#include "level/city/city_level.h"

#include <float.h>

static const float reset_margin_m = 2.5f;
static const float rock_normal_z = 0.8f;
// Further above or below the road's plane than this, a point is not on that stretch at all.
static const float zone_height_m = 8;
// A reset leaves this much road between a car and an end of an open road.
static const float end_margin_m = 8;
enum { CELLS_PER_GROUP = 32 };

// The upright plane through a sample's cross-section. Neighbouring cells share one, so they leave no gaps.
typedef struct {
    vec2s centre, normal;
} Portal;

// A ball round a run of cells.
typedef struct {
    vec3s centre;
    float radius_m;
} Group;

struct NavMesh {
    Portal *portals;
    Group *groups;
    int cell_count, group_count;
};

const struct NavMesh *nav_build(const Road *road, Arena *arena) {
    struct NavMesh *nav = ARENA_NEW(arena, struct NavMesh);
    nav->cell_count = road->closed ? road->count : road->count - 1;
    nav->portals = ARENA_ARRAY(arena, Portal, road->count);
    for (int i = 0; i < road->count; i++) {
        const RoadSample *sample = &road->samples[i];
        vec2s normal = glms_vec2_normalize(v2(sample->axes.left.y, -sample->axes.left.x));
        nav->portals[i] = (Portal){v3_xy(sample->centre), normal};
    }
    nav->group_count = (nav->cell_count + CELLS_PER_GROUP - 1) / CELLS_PER_GROUP;
    nav->groups = ARENA_ARRAY(arena, Group, nav->group_count);
    for (int i = 0; i < nav->group_count; i++) {
        int middle = min_int(i * CELLS_PER_GROUP + CELLS_PER_GROUP / 2, nav->cell_count - 1);
        nav->groups[i] = (Group){road->samples[middle].centre, road->spacing_m * CELLS_PER_GROUP / 2};
    }
    return nav;
}

static float past_portal_m(const Level *level, int index, vec3s position) {
    const Portal *portal = &level->nav->portals[road_index(&level->road, index)];
    return (position.x - portal->centre.x) * portal->normal.x +
           (position.y - portal->centre.y) * portal->normal.y;
}

static NavPoint point_in_cell(const Road *road, int cell, float t, vec3s position) {
    const RoadSample *from = &road->samples[cell];
    const RoadSample *to = &road->samples[road_index(road, cell + 1)];
    vec3s relative = glms_vec3_sub(position, glms_vec3_lerp(from->centre, to->centre, t));
    vec3s left = glms_vec3_lerp(from->axes.left, to->axes.left, t);
    vec3s up = glms_vec3_lerp(from->axes.up, to->axes.up, t);
    NavPoint point = {
        .cell = cell,
        .distance_m = fminf((cell + t) * road->spacing_m, road->length_m * (1 - FLT_EPSILON)),
        .offset_m = glms_vec3_dot(relative, left),
        .height_m = glms_vec3_dot(relative, up),
    };
    float beyond_m = fabsf(point.offset_m) - lerp(from->half_width_m, to->half_width_m, t);
    Side side = point.offset_m > 0 ? SIDE_LEFT : SIDE_RIGHT;
    bool behind_wall =
        from->walled[side] && fabsf(point.offset_m) > lerp(from->reach_m[side], to->reach_m[side], t);
    bool under_deck = from->bridge && point.height_m < -ROAD_DECK_M;
    bool off_end = !road->closed && fabsf(glms_vec3_dot(relative, from->axes.forward)) > road->spacing_m &&
                   (cell == 0 || cell == road->count - 2);
    if (beyond_m > ROAD_VERGE_M || fabsf(point.height_m) > zone_height_m || behind_wall || under_deck ||
        off_end) {
        point.zone = ZONE_OFF_TRACK;
    } else {
        point.zone = beyond_m > 0 ? ZONE_VERGE : ZONE_ROAD;
    }
    return point;
}

NavPoint nav_follow(const Level *level, vec3s position, int from_cell) {
    const Road *road = &level->road;
    int last = level->nav->cell_count - 1;
    int cell = min_int(road_index(road, from_cell), last);
    float entered_m = past_portal_m(level, cell, position);
    float left_m = past_portal_m(level, cell + 1, position);
    for (int steps = 0; steps < last && entered_m < 0 && (road->closed || cell > 0); steps++) {
        cell = road_index(road, cell - 1);
        left_m = entered_m;
        entered_m = past_portal_m(level, cell, position);
    }
    for (int steps = 0; steps < last && left_m >= 0 && (road->closed || cell < last); steps++) {
        cell = road_index(road, cell + 1);
        entered_m = left_m;
        left_m = past_portal_m(level, cell + 1, position);
    }
    float t = entered_m > left_m ? clamp(entered_m / (entered_m - left_m), 0, 1) : 0;
    return point_in_cell(road, cell, t, position);
}

// The square of how far a point is from the sample's cross-section. Being under it counts for more.
static float misfit_m2(const RoadSample *sample, vec3s position) {
    vec3s local = axes_to_local(sample->axes, glms_vec3_sub(position, sample->centre));
    float beyond_m = fmaxf(fabsf(local.y) - road_verge_m(sample, local.y > 0 ? SIDE_LEFT : SIDE_RIGHT), 0);
    return 0.25f * square(local.x) + 16 * square(beyond_m) + 0.01f * square(local.y) +
           square(local.z) * (local.z < 0 ? 4 : 1);
}

// The nearest centre line may be that of a bridge overhead, or of a narrower road behind a wall.
static int best_fit(const Road *road, vec3s position, int nearest) {
    int best = nearest;
    float least_m2 = misfit_m2(&road->samples[nearest], position);
    FOR_ROAD_NEAR(i, road, 0, v3_xy(position), TRACK_WIDEST_M / 2 + 2 * ROAD_VERGE_M) {
        float its_m2 = misfit_m2(&road->samples[i], position);
        if (its_m2 < least_m2) {
            least_m2 = its_m2;
            best = i;
        }
    }
    return best;
}

NavPoint nav_locate(const Level *level, vec3s position) {
    const struct NavMesh *nav = level->nav;
    float best_m2 = FLT_MAX;
    for (int i = 0; i < nav->group_count; i++) {
        best_m2 = fminf(best_m2, glms_vec3_distance2(position, nav->groups[i].centre));
    }
    float bound_m = sqrtf(best_m2);
    int best = 0;
    for (int i = 0; i < nav->group_count; i++) {
        if (glms_vec3_distance2(position, nav->groups[i].centre) >
            square(bound_m + nav->groups[i].radius_m)) {
            continue;
        }
        int end = min_int((i + 1) * CELLS_PER_GROUP, nav->cell_count);
        for (int cell = i * CELLS_PER_GROUP; cell < end; cell++) {
            float distance_m2 = glms_vec3_distance2(position, level->road.samples[cell].centre);
            if (distance_m2 <= best_m2) {
                best_m2 = distance_m2;
                best = cell;
            }
        }
    }
    if (level->road.samples[best].crowded && !level->terrain.gentle) {
        best = best_fit(&level->road, position, best);
    }
    return nav_follow(level, position, best);
}

Surface nav_surface(const Level *level, NavPoint near, vec3s position) {
    if (level->city) {
        return city_surface(level->city, v3_xy(position));
    }
    NavPoint point = nav_follow(level, position, near.cell);
    const RoadSample *sample = &level->road.samples[point.cell];
    if (point.zone == ZONE_ROAD) {
        return sample->surface;
    }
    if (point.zone == ZONE_VERGE) {
        bool kerbed = sample->kerb[point.offset_m > 0 ? SIDE_LEFT : SIDE_RIGHT];
        return kerbed && fabsf(point.offset_m) < sample->half_width_m + ROAD_KERB_M ? SURFACE_KERB
                                                                                    : SURFACE_GRAVEL;
    }
    return terrain_normal(&level->terrain, v3_xy(position)).z < rock_normal_z ? SURFACE_ROCK : SURFACE_GRASS;
}

Pose nav_reset_pose(const Level *level, float distance_m, float offset_m) {
    if (!level->road.closed) {
        distance_m = clamp(distance_m, end_margin_m, level->road.length_m - end_margin_m);
    }
    RoadSample sample = road_at(&level->road, distance_m);
    float edge_m = fminf(sample.half_width_m, sample.reach_m[offset_m > 0 ? SIDE_LEFT : SIDE_RIGHT]);
    float limit_m = fmaxf(edge_m - reset_margin_m, 0);
    return (Pose){
        .orientation = orientation_facing(sample.axes.forward, sample.axes.up),
        .position = v3_along(sample.centre, sample.axes.left, clamp(offset_m, -limit_m, limit_m)),
    };
}
