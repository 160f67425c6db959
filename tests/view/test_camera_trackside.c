#include "level/city/city_level.h"
#include "support/session/rig.h"
#include "view/camera/trackside.h"

static Track track;

static void assert_in_the_open(const City *city, vec3s eye, vec3s car) {
    for (const Block *block = city->blocks; block < city->blocks + city->block_count; block++) {
        for (int step = 0; block->use == BLOCK_BUILT && step < 8; step++) {
            vec2s at = v3_xy(glms_vec3_lerp(eye, car, step / 8.0f));
            assert_between(polygon_depth_m(&block->plot, at), -INFINITY, 0.01);
        }
    }
}

TEST(no_building_hides_a_cab_wherever_it_is_and_however_it_faces) {
    city_generate(&track, 2, THEME_NIGHT);
    Level *level = level_build(&track);
    CameraPost post = {0};
    for (int i = 0; i < level->city->address_count; i++) {
        Entity cab = {.body = {.position = level->city->addresses[i].position,
                               .orientation = glms_quatv(i, v3(0, 0, 1))}};
        assert_in_the_open(level->city, camera_trackside(&post, level, &cab).position, cab.body.position);
    }
    level_free(level);
}

TEST(a_car_that_is_driven_blindly_stays_within_the_walls_and_in_sight) {
    city_generate_circuit(&track, 2, THEME_NIGHT);
    World *world = rig_world(level_build(&track), 1, 0);
    CameraPost post = {0};
    for (int i = 0; i < 40; i++) {
        if (i % 5 == 0) {
            rig_launch_on_road(world, 0, 47.0f * i, 0, 55);
        }
        rig_hold(world, rig_command(i % 2 ? 1 : -0.3f, 1, 0), 0.6f);
        const Entity *car = &world->state.entities[0];
        assert_between(road_clearance_m(&world->level->road, v3_xy(car->body.position)), -INFINITY, 0);
        assert_in_the_open(world->level->city, camera_trackside(&post, world->level, car).position,
                           car->body.position);
    }
    rig_free(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_building_hides_a_cab_wherever_it_is_and_however_it_faces),
        cmocka_unit_test(a_car_that_is_driven_blindly_stays_within_the_walls_and_in_sight),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
