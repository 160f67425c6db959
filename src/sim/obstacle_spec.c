#include "sim/obstacle_spec.h"

const ObstacleSpec obstacle_specs[OBSTACLE_KIND_COUNT] = {
    [OBSTACLE_CONE] = {.mass_kg = 4,
                       .height_m = 0.75f,
                       .foot_radius_m = 0.26f,
                       .top_radius_m = 0.04f,
                       .centre_height_m = 0.22f,
                       .bounce = 0.3f,
                       .friction = 0.8f,
                       .hop_mps = 4,
                       .rolling_mps2 = 2.5f,
                       .drag_per_m = 0.03f,
                       .loft = 0.24f,
                       .tumble_per_m = 0.9f},
    [OBSTACLE_BARREL] = {.mass_kg = 45,
                         .height_m = 0.95f,
                         .foot_radius_m = 0.32f,
                         .top_radius_m = 0.32f,
                         .centre_height_m = 0.475f,
                         .bounce = 0.3f,
                         .friction = 0.55f,
                         .hop_mps = 3,
                         .rolling_mps2 = 0.5f,
                         .drag_per_m = 0.012f,
                         .loft = 0.11f,
                         .tumble_per_m = 0.6f},
    [OBSTACLE_TYRES] = {.mass_kg = 260,
                        .height_m = 1,
                        .foot_radius_m = 0.45f,
                        .top_radius_m = 0.45f,
                        .centre_height_m = 0.5f,
                        .bounce = 0.2f,
                        .friction = 0.95f,
                        .hop_mps = 2.2f,
                        .rolling_mps2 = 3,
                        .drag_per_m = 0.025f,
                        .loft = 0.06f,
                        .tumble_per_m = 0.3f},
};

Entity obstacle_standing(const Level *level, const Obstacle *obstacle) {
    vec3s foot = obstacle->position;
    foot.z = terrain_height(&level->terrain, v3_xy(foot));
    vec3s up = terrain_normal(&level->terrain, v3_xy(foot));
    NavPoint place = nav_locate(level, obstacle->position);
    if (place.zone != ZONE_OFF_TRACK) {
        RoadSample sample = road_at(&level->road, place.distance_m);
        vec3s from_centre = glms_vec3_sub(obstacle->position, sample.centre);
        float road_m = obstacle->position.z - glms_vec3_dot(from_centre, sample.axes.up) / sample.axes.up.z;
        // Only a bridge has room for it beneath.
        const float headroom_m = 2.5f;
        if (road_m - foot.z < headroom_m || obstacle->position.z > (road_m + foot.z) / 2) {
            foot.z = road_m;
            up = sample.axes.up;
        }
    }
    Entity entity = {
        .type = ENTITY_OBSTACLE,
        .body = {.orientation = orientation_facing(v3_along(v3(1, 0, 0), up, -up.x), up),
                 .position = v3_along(foot, up, obstacle_specs[obstacle->kind].centre_height_m)},
        .obstacle.kind = obstacle->kind,
    };
    fields_round(entity_fields[ENTITY_OBSTACLE], &entity);
    return entity;
}
