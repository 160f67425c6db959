#include "support/session/rig.h"

// Drives at a landmark, and returns how near the car's centre ever gets to it.
static float ram(World *world, const Landmark *landmark, vec2s from) {
    vec2s way = glms_vec2_sub(v3_xy(landmark->position), from);
    vec3s local = axes_to_local(world->level->road.samples[0].axes, v3(way.x, way.y, 0));
    rig_launch(world, 0, from, atan2f(local.y, local.x), 20);
    rig_body(world)->position.z = terrain_height(&world->level->terrain, from) + 1;
    float nearest_m = INFINITY;
    for (int i = 0; i < 40; i++) {
        rig_hold(world, rig_command(0, 1, 0), 0.05f);
        nearest_m = fminf(nearest_m, landmark_distance_m(landmark, v3_xy(rig_body(world)->position)));
    }
    return nearest_m;
}

TEST(a_building_stops_a_car) {
    World *world = rig_world(level_from_seed(4, THEME_CAMPUS), 1, 0);
    const Landmark *tower = &world->level->landmarks[0];
    float front_m = landmark_plans[tower->kind].size.x / 2;
    assert_between(ram(world, tower, landmark_point(tower, v2(front_m + 9, 0))), 0.5, 3);
    rig_free(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_building_stops_a_car)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
