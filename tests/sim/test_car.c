#include "core/random.h"
#include "level/nav.h"
#include "support/session/rig.h"

TEST(a_car_with_no_input_stays_put_on_a_slope) {
    World *world = rig_world(rig_plain(0.3f), 1, 1);
    for (int eighth = 0; eighth < 8; eighth++) {
        rig_launch(world, 0, v2(500, 0), eighth * TAU / 8, 0);
        rig_hold(world, (Command){0}, 2);
        vec3s parked = rig_body(world)->position;
        assert_near(parked.x, 500, 0.3);
        rig_hold(world, (Command){0}, 20);
        assert_near(glms_vec3_distance(parked, rig_body(world)->position), 0, 0.005);
    }
    rig_free(world);
}

TEST(a_car_is_held_on_the_grid_while_it_revs) {
    Setup setup = rig_setup(1, 0, SKILL_HARD, 1);
    World *world = world_create(rig_plain(0), &setup);
    vec3s slot = rig_body(world)->position;
    rig_hold(world, rig_command(1, 1, 0), COUNTDOWN_TICKS * TICK_S);
    assert_near(glms_vec3_distance(slot, rig_body(world)->position), 0, 0.005);
    assert_between(rig_car(world)->rpm, 6000, 8000);
    rig_free(world);
}

TEST(a_ten_degree_graze_keeps_most_of_the_speed) {
    World *world = rig_world(rig_plain(0), 1, 0);
    for (int speed_mps = 20; speed_mps <= 70; speed_mps += 5) {
        rig_launch(world, 0, v2(500, PLAIN_WALL_Y_M - 2), 10 * PI / 180, speed_mps);
        assert_true(rig_drive(world, rig_command(0, 0.2f, 0), 0.8f, EVENT_IMPACT) > 0);
        assert_between(rig_speed_mps(world) / speed_mps, 0.85, 1.02);
    }
    rig_free(world);
}

TEST(wall_hits_at_up_to_70_mps_neither_pass_through_nor_launch_the_car) {
    World *world = rig_world(rig_plain(0), 1, 0);
    Random random = random_stream(1, "walls");
    for (int hit = 0; hit < 300; hit++) {
        float speed_mps = hit < 150 ? 70 : random_range(&random, 20, 70);
        float course_rad = random_range(&random, 0.15f, PI - 0.15f);
        float skew_rad = hit % 2 ? random_range(&random, -PI, PI) : 0;
        rig_launch(world, 0, v2(1000, PLAIN_WALL_Y_M - random_range(&random, 3, 5)), course_rad + skew_rad,
                   speed_mps);
        rig_body(world)->velocity = v3(speed_mps * cosf(course_rad), speed_mps * sinf(course_rad), 0);
        for (int tick = 0; tick < TICK_HZ; tick++) {
            rig_hold(world, rig_command(0, 1, 0), TICK_S);
            assert_between(rig_body(world)->position.y, 0, PLAIN_WALL_Y_M);
            assert_between(rig_body(world)->position.z, 0.1, 1.5);
        }
    }
    rig_free(world);
}

TEST(drops_at_70_mps_stay_above_the_ground) {
    World *world = rig_world(level_from_seed(3, THEME_NIGHT), 1, 0);
    const Level *level = world->level;
    Random random = random_stream(1, "drops");
    for (int drop = 0; drop < 300; drop++) {
        RoadSample sample = road_at(&level->road, random_range(&random, 0, level->road.length_m));
        vec3s at = v3_along(sample.centre, sample.axes.left, random_range(&random, -40, 40));
        at.z = terrain_height(&level->terrain, v3_xy(at)) + random_range(&random, 6, 8);
        float tilt_rad = drop % 2 ? random_range(&random, 0, TAU) : 0;
        rig_launch_on_road(world, 0, 0, 0, 0);
        *rig_body(world) = (Body){glms_quatv(tilt_rad, v3(0.6f, 0.8f, 0)), at, .velocity = v3(0, 0, -70)};
        rig_hold(world, (Command){0}, 0.5f);
        vec3s rest = rig_body(world)->position;
        assert_int_equal(rig_car(world)->resets, 0);
        assert_between(rest.z - terrain_height(&level->terrain, v3_xy(rest)), 0, 15);
    }
    rig_free(world);
}

TEST(a_tree_stops_a_car) {
    World *world = rig_world(rig_plain(0), 1, 0);
    for (int speed_mps = 10; speed_mps <= 70; speed_mps += 4) {
        rig_launch(world, 0, v2(PLAIN_TREE_X_M - 8, PLAIN_TREE_Y_M), 0, speed_mps);
        assert_true(rig_drive(world, (Command){0}, 1.5f, EVENT_IMPACT) > 0);
        assert_between(rig_body(world)->position.x, PLAIN_TREE_X_M - 25, PLAIN_TREE_X_M);
    }
    rig_free(world);
}

TEST(a_shunt_shares_momentum_between_two_cars) {
    World *world = rig_world(rig_plain(0), 2, 0);
    rig_launch(world, 0, v2(500, 0), 0, 30);
    rig_launch(world, 1, v2(507, 0), 0, 10);
    rig_hold(world, (Command){0}, 0.4f);
    assert_between(rig_body(world)->velocity.x, 16, 20);
    assert_between(world->state.entities[1].body.velocity.x, 18, 23);
    rig_free(world);
}

static void assert_back_on_the_road(World *world, float distance_m) {
    assert_int_equal(rig_car(world)->resets, 1);
    assert_int_equal(nav_locate(world->level, rig_body(world)->position).zone, ZONE_ROAD);
    assert_near(rig_car(world)->distance_m, distance_m, 3);
    assert_between(axes_of(rig_body(world)->orientation).up.z, 0.95, 1);
}

TEST(a_car_on_its_roof_or_out_of_the_world_is_reset) {
    World *world = rig_world(rig_plain(0), 1, 0);
    rig_launch(world, 0, v2(500, 0), 0, 0);
    rig_body(world)->orientation = orientation_facing(v3(1, 0, 0), v3(0, 0, -1));
    rig_body(world)->position.z = 1;
    assert_int_equal(rig_drive(world, (Command){0}, 2.5f, EVENT_RESET), 1);
    assert_back_on_the_road(world, 500);

    const vec3s lost[] = {v3(700, 0, -20), v3(700, 900, 5)};
    for (int i = 0; i < COUNT_OF(lost); i++) {
        rig_launch(world, 0, v2(600, 0), 0, 0);
        rig_body(world)->position = lost[i];
        rig_hold(world, (Command){0}, 0.1f);
        assert_back_on_the_road(world, 600);
    }
    rig_free(world);
}

TEST(a_reset_car_is_not_solid_until_it_is_clear_of_the_others) {
    World *world = rig_world(rig_plain(0), 2, 0);
    rig_launch(world, 0, v2(500, 0), 0, 0);
    rig_launch(world, 1, v2(501, 0), 0, 0);
    assert_int_equal(rig_drive(world, (Command){.buttons = BUTTON_RESET}, 0.5f, EVENT_RESET), 1);
    assert_int_equal(rig_drive(world, (Command){0}, 6, EVENT_IMPACT), 0);
    assert_true(rig_car(world)->ghost_ticks > 0);
    assert_int_equal(rig_drive(world, rig_command(0, 1, 0), 2, EVENT_IMPACT), 0);
    assert_int_equal(rig_car(world)->ghost_ticks, 0);
    rig_free(world);
}

TEST(grass_is_slower_than_tarmac) {
    World *world = rig_world(rig_plain(0), 1, 0);
    rig_launch(world, 0, v2(100, -400), 0, 0);
    rig_hold(world, rig_command(0, 1, 0), 20);
    assert_int_equal(rig_car(world)->wheels[0].surface, SURFACE_GRASS);
    assert_between(rig_speed_mps(world), 20, 45);
    rig_free(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_car_with_no_input_stays_put_on_a_slope),
        cmocka_unit_test(a_car_is_held_on_the_grid_while_it_revs),
        cmocka_unit_test(a_ten_degree_graze_keeps_most_of_the_speed),
        cmocka_unit_test(wall_hits_at_up_to_70_mps_neither_pass_through_nor_launch_the_car),
        cmocka_unit_test(drops_at_70_mps_stay_above_the_ground),
        cmocka_unit_test(a_tree_stops_a_car),
        cmocka_unit_test(a_shunt_shares_momentum_between_two_cars),
        cmocka_unit_test(a_car_on_its_roof_or_out_of_the_world_is_reset),
        cmocka_unit_test(a_reset_car_is_not_solid_until_it_is_clear_of_the_others),
        cmocka_unit_test(grass_is_slower_than_tarmac),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
