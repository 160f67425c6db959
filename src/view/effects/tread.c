#include "view/effects/tread.h"

#include "level/nav.h"

// A tyre whose foot, with its spring at rest, is this far above the ground still reaches it.
#define REACH_M 0.25f

// The road's skirt lies above the terrain, and belongs to neither it nor the road's plane.
static void settle_off_track(Tread *tread, const Level *level, const RoadSample *road, NavPoint nav) {
    vec2s at = v3_xy(tread->position);
    tread->position.z = terrain_height(&level->terrain, at);
    tread->normal = terrain_normal(&level->terrain, at);
    vec3s section[SECTION_POINTS];
    road_section(road, section);
    vec3s top = section[nav.offset_m > 0 ? SECTION_LEFT_VERGE : SECTION_RIGHT_VERGE];
    vec3s foot = section[nav.offset_m > 0 ? SECTION_LEFT_SKIRT : SECTION_RIGHT_SKIRT];
    float down = (fabsf(nav.offset_m) - road->half_width_m - ROAD_VERGE_M) / ROAD_SKIRT_M;
    if (down < 1 && !road->walled[nav.offset_m > 0 ? SIDE_LEFT : SIDE_RIGHT]) {
        tread->position.z = fmaxf(tread->position.z, lerp(top.z, foot.z, down));
    }
}

Tread tread_of(const Level *level, const CarSpec *spec, const Entity *entity, int wheel) {
    Axes axes = axes_of(entity->body.orientation);
    vec3s hub = glms_vec3_add(entity->body.position, axes_to_world(axes, car_spec_hub(spec, wheel, 0)));
    vec3s foot = v3_along(hub, axes.up, -spec->wheel_radius_m);
    NavPoint nav = nav_follow(level, foot, entity->car.nav_cell);
    RoadSample road = road_at(&level->road, nav.distance_m);
    Tread tread = {.position = v3_along(foot, road.axes.up, -nav.height_m),
                   .normal = road.axes.up,
                   .velocity = entity->body.velocity,
                   .surface = nav_surface(level, nav, foot),
                   .slip = entity->car.wheels[wheel].slip};
    if (nav.zone == ZONE_OFF_TRACK) {
        tread.position = foot;
        settle_off_track(&tread, level, &road, nav);
    }
    tread.touching = foot.z - tread.position.z < REACH_M && glms_vec3_dot(axes.up, tread.normal) > 0.7f;
    return tread;
}
