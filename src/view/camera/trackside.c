#include "view/camera/trackside.h"

#include "core/random.h"
#include "level/city/routes.h"
#include "level/court/sight.h"
#include "level/nav.h"
#include "view/camera/aim.h"

#define STRETCH_M 115.0f
// A car that dithers at a stretch's end does not flick between two posts.
#define OVERLAP_M 5.0f
// From the road's edge. On the verge there is nothing between it and the road.
#define STAND_OFF_M 1.5f
#define GATE_CLEARANCE_M 14.0f
#define TARGET_HEIGHT_M 0.6f
// Grass, rails and signs are not in the level's heights, so a line of sight over them needs this much room.
#define ROADSIDE_CLUTTER_M 1.4f
// However much room it has, lamp posts pass through it.
#define ROADSIDE_CLEARNESS 0.6f
#define WALL_CLEARANCE_M 3.0f
#define CROWN_SHARE 0.3f
#define CITY_POST_M 4.2f
#define CITY_RANGE_M 72.0f
#define COURT_RANGE_M 26.0f
// The share of the way to a wall at which a camera stands.
#define COURT_STAND_SHARE 0.85f

// Half the picture's height, where the car is: a little more when it is far away, to show where it is going.
#define FRAME_M 2.3f
#define COURT_FRAME_M 6.0f
#define FRAME_PER_M 0.028f
#define WIDEST_FOV_RAD 0.95f
#define LEAD_S 0.015f
#define AIM_RISE_SHARE 0.16f

enum { TARGETS = 12, SIGHT_STEPS = 12, MAX_OBSTACLES = 768 };

// Below the lanterns and the signs' arms.
static const float heights_m[] = {1.1f, 1.9f, 3};
// Of the stretch. The car is seen coming for longer than going.
static const float shares_along[] = {0.62f, 0.72f, 0.82f};

typedef struct {
    const Level *level;
    vec3s targets[TARGETS];
    int target_cells[TARGETS];
    const Prop *obstacles[MAX_OBSTACLES];
    int obstacle_count;
} Stretch;

static float reach_of(const Prop *prop) {
    return fmaxf(prop->radius_m, CROWN_SHARE * prop->height_m);
}

static void survey_stretch(Stretch *stretch, float start_m, float length_m) {
    const Level *level = stretch->level;
    for (int i = 0; i < TARGETS; i++) {
        int cell =
            road_index(&level->road, (int)((start_m + length_m * i / (TARGETS - 1)) / level->road.spacing_m));
        const RoadSample *sample = &level->road.samples[cell];
        stretch->targets[i] = v3_along(sample->centre, sample->axes.left, level->line_offsets_m[cell]);
        stretch->targets[i].z += TARGET_HEIGHT_M;
        stretch->target_cells[i] = cell;
    }
    vec2s middle = v3_xy(stretch->targets[TARGETS / 2]);
    for (int i = 0; i < level->prop_count && stretch->obstacle_count < MAX_OBSTACLES; i++) {
        if (glms_vec2_distance(v3_xy(level->props[i].position), middle) < 0.6f * length_m) {
            stretch->obstacles[stretch->obstacle_count++] = &level->props[i];
        }
    }
}

static bool prop_blocks(const Prop *prop, vec3s eye, vec3s target) {
    vec2s way = v3_xy(glms_vec3_sub(target, eye));
    float t =
        clamp(glms_vec2_dot(v3_xy(glms_vec3_sub(prop->position, eye)), way) / glms_vec2_norm2(way), 0, 1);
    vec3s nearest = glms_vec3_lerp(eye, target, t);
    return nearest.z < prop->position.z + prop->height_m &&
           glms_vec2_distance(v3_xy(nearest), v3_xy(prop->position)) < reach_of(prop);
}

static bool is_built_on(const Level *level, vec2s at) {
    for (const Landmark *landmark = level->landmarks; landmark < level->landmarks + level->landmark_count;
         landmark++) {
        if (glms_vec2_distance(v3_xy(landmark->position), at) <
                landmark_radius_m(landmark) + WALL_CLEARANCE_M &&
            landmark_distance_m(landmark, at) < WALL_CLEARANCE_M) {
            return true;
        }
    }
    return false;
}

// From 0 if the target is hidden to 1 if the line of sight stays over the road.
static float clearness_of(const Stretch *stretch, vec3s eye, int target) {
    float clearness = 1;
    for (int step = 1; step < SIGHT_STEPS; step++) {
        vec3s at = glms_vec3_lerp(stretch->targets[target], eye, (float)step / SIGHT_STEPS);
        NavPoint nav = nav_follow(stretch->level, at, stretch->target_cells[target]);
        float room_m = nav.zone == ZONE_OFF_TRACK ? ROADSIDE_CLUTTER_M : TARGET_HEIGHT_M / 2;
        if (at.z < camera_ground_m(stretch->level, at, nav.cell) + room_m ||
            (nav.zone == ZONE_OFF_TRACK && is_built_on(stretch->level, v3_xy(at)))) {
            return 0;
        }
        clearness = nav.zone == ZONE_OFF_TRACK ? ROADSIDE_CLEARNESS : clearness;
    }
    for (int i = 0; i < stretch->obstacle_count; i++) {
        if (prop_blocks(stretch->obstacles[i], eye, stretch->targets[target])) {
            return 0;
        }
    }
    return clearness;
}

static bool is_near_a_gate(const Level *level, float distance_m) {
    for (int i = 0; i < level->gate_count; i++) {
        if (fabsf(road_gap_m(&level->road, distance_m, level->gates[i].distance_m)) < GATE_CLEARANCE_M) {
            return true;
        }
    }
    return false;
}

// The place that sees most of the stretch. Chance settles ties, so that the shots vary.
static vec3s best_place(const Level *level, int index, float length_m) {
    Stretch stretch = {.level = level};
    survey_stretch(&stretch, index * length_m, length_m);
    Random random = random_stream(level->track.terrain_seed + (uint32_t)index, "trackside");
    vec3s best = {0};
    float best_score = -INFINITY;
    for (int i = 0; i < SIDE_COUNT * COUNT_OF(heights_m) * COUNT_OF(shares_along); i++) {
        float distance_m = (index + shares_along[i / SIDE_COUNT / COUNT_OF(heights_m)]) * length_m;
        RoadSample road = road_at(&level->road, distance_m);
        Side side = i % SIDE_COUNT;
        float out_m = fminf(road.half_width_m + STAND_OFF_M, road_verge_m(&road, side));
        vec3s eye = v3_along(road.centre, road.axes.left, side_sign(side) * out_m);
        eye.z += heights_m[i / SIDE_COUNT % COUNT_OF(heights_m)];
        float score = random_range(&random, 0, 1) - 2 * is_near_a_gate(level, distance_m);
        for (int target = 0; target < TARGETS; target++) {
            score += clearness_of(&stretch, eye, target);
        }
        if (score > best_score) {
            best_score = score;
            best = eye;
        }
    }
    return best;
}

static void follow_road(CameraPost *post, const Level *level, const Entity *entity) {
    int count = max_int((int)roundf(level->road.length_m / STRETCH_M), 1);
    float length_m = level->road.length_m / count;
    float distance_m = nav_follow(level, entity->body.position, entity->car.nav_cell).distance_m;
    if (!post->placed ||
        fabsf(road_gap_m(&level->road, post->middle_m, distance_m)) > length_m / 2 + OVERLAP_M) {
        int index = clamp_int((int)(distance_m / length_m), 0, count - 1);
        *post = (CameraPost){true, (index + 0.5f) * length_m, best_place(level, index, length_m)};
    }
}

static bool sees_through_city(const City *city, vec3s eye, vec3s target) {
    bool clear = true;
    for (const Block *block = city->blocks; clear && block < city->blocks + city->block_count; block++) {
        clear =
            block->use != BLOCK_BUILT || polygon_entry_share(&block->plot, v3_xy(eye), v3_xy(target), 0) == 1;
    }
    for (const Sight *sight = city->sights; clear && sight < city->sights + SIGHT_KIND_COUNT; sight++) {
        clear = segment_distance_m(v3_xy(eye), v3_xy(target), v3_xy(sight->position)) > sight->radius_m;
    }
    return clear;
}

// Within a circuit's walls, or else over the kerb of the nearest street: above the traffic and below the
// signals.
static vec3s city_place(const Level *level, const Entity *entity, float ahead_m, Side side) {
    if (level->track.setting == SETTING_CITY_CIRCUIT) {
        NavPoint car = nav_follow(level, entity->body.position, entity->car.nav_cell);
        RoadSample road = road_at(&level->road, car.distance_m + ahead_m);
        return v3_along(v3_along(road.centre, road.axes.left, side_sign(side) * road.half_width_m),
                        road.axes.up, heights_m[1]);
    }
    vec3s ahead = v3_along(entity->body.position, axes_of(entity->body.orientation).forward, ahead_m);
    StreetPlace place = routes_locate(level->city, v3_xy(ahead));
    const Street *street = &level->city->streets[place.street];
    float offset_m = side_sign(side) * (street_plans[street->kind].half_width_m - STAND_OFF_M);
    return v3_along(city_ground(level->city, street_point(level->city, street, place.along_m, offset_m)),
                    v3(0, 0, 1), CITY_POST_M);
}

// A post is kept for as long as it sees the car. Where no street does, the camera hangs over the car itself.
static void follow_streets(CameraPost *post, const Level *level, const Entity *entity) {
    static const float aheads_m[] = {55, 35, 20, 8, -8};
    vec3s car = entity->body.position;
    if (post->placed && glms_vec3_distance(post->position, car) < CITY_RANGE_M &&
        sees_through_city(level->city, post->position, car)) {
        return;
    }
    *post = (CameraPost){true, .position = v3_along(car, v3(0.03f, 0, 1), 2 * CITY_POST_M)};
    for (int i = 0; i < SIDE_COUNT * COUNT_OF(aheads_m); i++) {
        vec3s eye = city_place(level, entity, aheads_m[i / SIDE_COUNT], (i + (car.x > car.y)) % SIDE_COUNT);
        if (glms_vec3_distance(eye, car) < 0.9f * CITY_RANGE_M && sees_through_city(level->city, eye, car)) {
            post->position = eye;
            return;
        }
    }
}

// A post is kept for as long as it sees the pod. The next is wherever there is most room, ahead if it can be.
static void follow_court(CameraPost *post, const Level *level, const Entity *entity) {
    enum { BEARINGS = 8 };
    static const vec2s reaches_m[] = {{{17, 6}}, {{15, 2}}}; // out and up
    vec3s pod = v3_along(entity->body.position, v3(0, 0, 1), TARGET_HEIGHT_M);
    if (post->placed && glms_vec3_distance(post->position, pod) < COURT_RANGE_M &&
        court_clear_share(level->court, post->position, pod) == 1) {
        return;
    }
    vec2s forward = v3_xy(axes_of(entity->body.orientation).forward);
    float best_score = -INFINITY;
    for (int i = 0; i < BEARINGS * COUNT_OF(reaches_m); i++) {
        vec2s way = v2_heading(TAU * (i + 0.3f) / BEARINGS), reach_m = reaches_m[i / BEARINGS];
        vec3s far = glms_vec3_add(pod, v3(way.x * reach_m.x, way.y * reach_m.x, reach_m.y));
        float share = court_clear_share(level->court, pod, far),
              score = share + 0.2f * glms_vec2_dot(way, forward);
        if (score > best_score) {
            best_score = score;
            *post = (CameraPost){true, .position = glms_vec3_lerp(pod, far, COURT_STAND_SHARE * share)};
        }
    }
}

Camera camera_trackside(CameraPost *post, const Level *level, const Entity *entity) {
    (level->court ? follow_court : level->city ? follow_streets : follow_road)(post, level, entity);
    float range_m = glms_vec3_distance(post->position, entity->body.position);
    float frame_m = (level->court ? COURT_FRAME_M : FRAME_M) + FRAME_PER_M * range_m;
    vec3s target = v3_along(entity->body.position, entity->body.velocity, LEAD_S);
    target.z += AIM_RISE_SHARE * frame_m;
    return camera_looking(post->position, target, fminf(2 * atan2f(frame_m, range_m), WIDEST_FOV_RAD));
}
