#include "view/debug_lines.h"

#include "support/easel.h"
#include "support/session/rig.h"

static const Viewport middle = {540, 260, 200, 200}, all = {0, 0, 1280, 720};

TEST(lines_lie_on_the_car_and_the_road_and_stop_in_the_distance) {
    World *world = rig_world(level_from_seed(1, THEME_NIGHT), 1, 0);
    Camera above = {v3_along(rig_body(world)->position, v3(0, 0, 1), 20), v3(0, 0, -1), v3(1, 0, 0), 1};
    debug_lines_navigation(easel_begin(state), above, world, &world->state, 0);
    float cells = easel_ink(easel_end(state), middle);
    assert_between(cells, 100, 3000);
    debug_lines_collision(easel_begin(state), above, world, &world->state);
    assert_between(easel_ink(easel_end(state), middle) - cells, 300, 6000);

    above.position.z += 300;
    debug_lines_collision(easel_begin(state), above, world, &world->state);
    assert_near(easel_ink(easel_end(state), all), 0, 0);
    rig_free(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lines_lie_on_the_car_and_the_road_and_stop_in_the_distance)};
    return cmocka_run_group_tests(tests, easel_open, easel_close);
}
